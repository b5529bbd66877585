"""A number as each of Word's list formats writes it (ECMA-376 17.18.59)."""

_ROMAN = {1000: "M", 900: "CM", 500: "D", 400: "CD", 100: "C", 90: "XC", 50: "L", 40: "XL", 10: "X", 9: "IX"}
_ROMAN |= {5: "V", 4: "IV", 1: "I"}
_LATIN, _RUSSIAN = "abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщыэюя"
#: After the last letter, each is doubled.
_ALPHABETS = {
    "lowerLetter": _LATIN,
    "upperLetter": _LATIN.upper(),
    "russianLower": _RUSSIAN,
    "russianUpper": _RUSSIAN.upper(),
    "arabicAlpha": "أبتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "arabicAbjad": "أبجدهوزحطيكلمنسعفصقرشتثخذضظغ",
    "hebrew2": "אבגדהוזחטיכלמנסעפצקרשת",
    "ganada": "가나다라마바사아자차카타파하",
    "chosung": "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ",
    **dict.fromkeys(("aiueo", "aiueoFullWidth"), "アイウエオカキクケコサシスセソタチツテトナニヌネノ"),
    **dict.fromkeys(("iroha", "irohaFullWidth"), "イロハニホヘトチリヌルヲワカヨタレソツネナラム"),
}
#: After the last sign come digits.
_SERIES = {
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "ideographZodiac": "子丑寅卯辰巳午未申酉戌亥",
    "ideographEnclosedCircle": "㊀㊁㊂㊃㊄㊅㊆㊇㊈㊉",
    "hebrew1": "אבגדהוזחטי",
    **dict.fromkeys(("decimalEnclosedCircle", "decimalEnclosedCircleChinese"), "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"),
}
_DIGITS = {
    **dict.fromkeys(("decimalFullWidth", "decimalFullWidth2"), "０１２３４５６７８９"),
    **dict.fromkeys(("ideographDigital", "taiwaneseDigital"), "〇一二三四五六七八九"),
    "hindiNumbers": "०१२३४५६७८९",
    "thaiNumbers": "๐๑๒๓๔๕๖๗๘๙",
}
_WRAPPED = {
    "decimalZero": "{:02}",
    "decimalEnclosedParen": "({})",
    "decimalEnclosedFullstop": "{}.",
    "none": "",
}
_LARGEST = 999


def counted(number: int, form: str) -> str:
    if form in _WRAPPED:
        return _WRAPPED[form].format(number)
    if not 0 < number <= _LARGEST:
        return str(number)
    if letters := _ALPHABETS.get(form):
        rounds, place = divmod(number - 1, len(letters))
        return letters[place] * (rounds + 1)
    if form in _DIGITS:
        return "".join(_DIGITS[form][int(digit)] for digit in str(number))
    if form.endswith("Roman"):
        return _roman(number).lower() if form == "lowerRoman" else _roman(number)
    if form.startswith(("chinese", "taiwanese", "japanese", "ideographLegal")):
        return _ideographs(
            number, "零壹贰叁肆伍陆柒捌玖拾佰" if "Legal" in form else "零一二三四五六七八九十百"
        )
    return _SERIES.get(form, "")[number - 1 : number] or str(number)


def _roman(number: int) -> str:
    written = ""
    for worth, letters in _ROMAN.items():
        times, number = divmod(number, worth)
        written += letters * times
    return written


def _ideographs(number: int, signs: str) -> str:
    hundreds, tens, units = map(int, f"{number:03}")
    written = signs[hundreds] + signs[11] if hundreds else ""
    if tens:
        written += (signs[tens] if tens > 1 or hundreds else "") + signs[10]
    elif hundreds and units:
        written += signs[0]
    return written + (signs[units] if units else "")
