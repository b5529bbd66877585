"""Transitions and entrances as PresentationML (ECMA-376 19.5)."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckwright.powerpoint.package.elements import Element, drop, find, find_all, insert_before, integer, made
from deckwright.powerpoint.package.markup import COMPATIBILITY, POWERPOINT_2010

#: Each transition's element. A "{}" takes the direction of travel.
TRANSITIONS = {
    "none": "",
    **{name: name for name in ("fade", "cut", "dissolve", "split", "zoom", "circle", "diamond", "plus")},
    **{name: name for name in ("wedge", "wheel", "blinds", "comb", "strips", "newsflash", "random")},
    **{name: name + ' dir="{}"' for name in ("push", "wipe", "cover")},
    "uncover": 'pull dir="{}"',
    "checkerboard": "checker",
}
#: Each entrance's number and subtype in PowerPoint's gallery, and its filter.
ENTRANCES = {
    "appear": (1, 0, ""),
    "fly": (2, 0, ""),
    "blinds": (3, 10, "blinds(horizontal)"),
    "box": (4, 16, "box(in)"),
    "checkerboard": (5, 10, "checkerboard(across)"),
    "circle": (6, 16, "circle(in)"),
    "diamond": (8, 16, "diamond(in)"),
    "dissolve": (9, 0, "dissolve"),
    "fade": (10, 0, "fade"),
    "split": (16, 21, "barn(inVertical)"),
    "wheel": (21, 1, "wheel(1)"),
    "wipe": (22, 0, "wipe({})"),
    "zoom": (23, 16, ""),
}
TRIGGERS = {"on-click": "clickEffect", "with-previous": "withEffect", "after-previous": "afterEffect"}


class Side(NamedTuple):
    """Where something starts, in the terms of each effect."""

    travel: str
    subtype: int
    wipe: str
    x: str = "#ppt_x"
    y: str = "#ppt_y"


SIDES = {
    "top": Side("d", 1, "up", y="0-#ppt_h/2"),
    "right": Side("l", 2, "right", x="1+#ppt_w/2"),
    "bottom": Side("u", 4, "down", y="1+#ppt_h/2"),
    "left": Side("r", 8, "left", x="0-#ppt_w/2"),
}


class Effect(NamedTuple):
    name: str
    #: In milliseconds. A transition with none runs at the viewer's medium speed.
    duration: int = 0
    delay: int = 0
    side: str = ""
    trigger: str = "on-click"
    order: float = 0


class Entrance(NamedTuple):
    effect: Effect
    shape: int
    #: One paragraph of the shape's text, else the whole shape.
    paragraph: int | None = None
    #: A text shape or a graphic frame is also listed among the slide's builds.
    build: str = ""


def _transitions(slide: Element) -> list[Element]:
    return [*find_all(slide, "p:transition"), *find_all(slide, "mc:AlternateContent/*/p:transition")]


def set_transition(slide: Element, effect: Effect) -> None:
    old = _transitions(slide)
    advance = old[0].get("advTm") if old else None
    kept = f' advTm="{integer(advance)}"' if advance else ""
    drop(*find_all(slide, "p:transition"), find(slide, "mc:AlternateContent/*/p:transition/../.."))
    tag = TRANSITIONS[effect.name].format(SIDES[effect.side or "right"].travel)
    child = f"<p:{tag}/>" if tag else ""
    plain = f'<p:transition spd="{_speed(effect.duration)}"{kept}>{child}</p:transition>'
    if effect.duration:
        timed = plain.replace(">", f' p14:dur="{effect.duration}">', 1)
        plain = (
            f'<mc:AlternateContent xmlns:mc="{COMPATIBILITY}"><mc:Choice xmlns:p14="{POWERPOINT_2010}" Requires="p14">'
            f"{timed}</mc:Choice><mc:Fallback>{plain}</mc:Fallback></mc:AlternateContent>"
        )
    if tag or kept:
        insert_before(slide, made(plain), "timing", "extLst")


def _speed(milliseconds: int) -> str:
    if milliseconds > 750:
        return "slow"
    return "fast" if 0 < milliseconds <= 500 else "med"


def advance_after(slide: Element, milliseconds: int) -> None:
    if not _transitions(slide):
        insert_before(slide, made("<p:transition/>"), "timing", "extLst")
    for transition in _transitions(slide):
        transition.set("advTm", str(milliseconds))


def has_animations(slide: Element) -> bool:
    return find(slide, ".//p:timing//p:seq") is not None


def keep_builds_in_range(slide: Element, shape: int, paragraphs: int) -> None:
    """An animation must not name a paragraph that is gone."""
    last = max(paragraphs - 1, 0)
    for span in find_all(slide, f".//p:spTgt[@spid='{shape}']/p:txEl/p:pRg"):
        span.attrib.update({end: str(min(integer(span.get(end, "")), last)) for end in ("st", "end")})


def timelines(slide: Element) -> list[Element]:
    """The list under the root of the slide's timing; one for each alternative, where it has several."""
    path = ".//p:timing/p:tnLst/p:par/p:cTn"
    if find(slide, path) is None:
        drop(find(slide, "p:timing"))
        root = '<p:cTn id="1" dur="indefinite" restart="never" nodeType="tmRoot"/>'
        insert_before(slide, made(f"<p:timing><p:tnLst><p:par>{root}</p:par></p:tnLst></p:timing>"), "extLst")
    for bare in find_all(slide, path):
        if find(bare, "p:childTnLst") is None:
            insert_before(bare, made("<p:childTnLst/>"), "subTnLst")
    return find_all(slide, f"{path}/p:childTnLst")


def free_time_ids(slide: Element) -> Iterator[int]:
    taken = (integer(each.get("id", "")) for each in find_all(slide, ".//p:cTn"))
    return itertools.count(1 + max(taken, default=1))


def add_entrances(slide: Element, entrances: Sequence[Entrance]) -> None:
    """For a slide that has no animations yet."""
    timeline, ids = timelines(slide)[0], free_time_ids(slide)
    sequence = next(ids)
    clicks: list[list[list[Entrance]]] = []
    for entrance in entrances:
        if not clicks or entrance.effect.trigger == "on-click":
            clicks.append([[]])
        elif entrance.effect.trigger == "after-previous":
            clicks[-1].append([])
        clicks[-1][-1].append(entrance)
    steps = "".join(_click_xml(click, sequence, ids) for click in clicks)
    moves = "".join(
        f'<p:{way}CondLst><p:cond evt="on{way.title()}" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl>'
        f"</p:cond></p:{way}CondLst>"
        for way in ("prev", "next")
    )
    main = f'<p:cTn id="{sequence}" dur="indefinite" nodeType="mainSeq"><p:childTnLst>{steps}</p:childTnLst></p:cTn>'
    timeline.insert(0, made(f'<p:seq concurrent="1" nextAc="seek">{main}{moves}</p:seq>'))
    builds = "".join(dict.fromkeys(_build_xml(entrance) for entrance in entrances if entrance.build))
    if builds:
        drop(find(slide, ".//p:timing/p:bldLst"))
        insert_before(find_all(slide, ".//p:timing")[0], made(f"<p:bldLst>{builds}</p:bldLst>"), "extLst")


def _build_xml(entrance: Entrance) -> str:
    named = f'spid="{entrance.shape}" grpId="0"'
    if entrance.build == "graphic":
        return f"<p:bldGraphic {named}><p:bldAsOne/></p:bldGraphic>"
    return f'<p:bldP {named} animBg="1"/>' if entrance.paragraph is None else f'<p:bldP {named} build="p"/>'


def _parallel(number: int, start: str, children: str, attributes: str = "") -> str:
    return (
        f'<p:par><p:cTn id="{number}" fill="hold"{attributes}><p:stCondLst>{start}</p:stCondLst>'
        f"<p:childTnLst>{children}</p:childTnLst></p:cTn></p:par>"
    )


def _click_xml(click: list[list[Entrance]], sequence: int, ids: Iterator[int]) -> str:
    start = '<p:cond delay="indefinite"/>'
    if click[0][0].effect.trigger != "on-click":
        start += f'<p:cond evt="onBegin" delay="0"><p:tn val="{sequence}"/></p:cond>'
    number, elapsed, steps = next(ids), 0, []
    for together in click:
        step = next(ids)
        effects = "".join(_effect_xml(each, ids) for each in together)
        steps.append(_parallel(step, f'<p:cond delay="{elapsed}"/>', effects))
        elapsed += max(each.effect.delay + each.effect.duration for each in together)
    return _parallel(number, start, "".join(steps))


def _effect_xml(entrance: Entrance, ids: Iterator[int]) -> str:
    effect, number = entrance.effect, next(ids)
    (preset, subtype, filter_name), side = ENTRANCES[effect.name], SIDES[effect.side or "bottom"]
    paragraph = entrance.paragraph
    part = "" if paragraph is None else f'<p:txEl><p:pRg st="{paragraph}" end="{paragraph}"/></p:txEl>'

    def behaviour(duration: int, name: str = "") -> str:
        names = f"<p:attrNameLst><p:attrName>{name}</p:attrName></p:attrNameLst>" if name else ""
        return (
            f'<p:cBhvr><p:cTn id="{next(ids)}" dur="{duration}" fill="hold"/>'
            f'<p:tgtEl><p:spTgt spid="{entrance.shape}">{part}</p:spTgt></p:tgtEl>{names}</p:cBhvr>'
        )

    steps = f'<p:set>{behaviour(1, "style.visibility")}<p:to><p:strVal val="visible"/></p:to></p:set>'
    if filter_name:
        named = filter_name.format(side.wipe)
        steps += f'<p:animEffect transition="in" filter="{named}">{behaviour(effect.duration)}</p:animEffect>'
    starts = {"fly": {"ppt_x": side.x, "ppt_y": side.y}, "zoom": {"ppt_w": "0", "ppt_h": "0"}}
    for name, start in starts.get(effect.name, {}).items():
        keys = "".join(
            f'<p:tav tm="{time}"><p:val><p:strVal val="{value}"/></p:val></p:tav>'
            for time, value in ((0, start), (100_000, f"#{name}"))
        )
        change = f"{behaviour(effect.duration, name)}<p:tavLst>{keys}</p:tavLst>"
        steps += f'<p:anim calcmode="lin" valueType="num">{change}</p:anim>'
    subtype = side.subtype if effect.name in ("fly", "wipe") else subtype
    attributes = f' presetID="{preset}" presetClass="entr" presetSubtype="{subtype}"'
    attributes += f' nodeType="{TRIGGERS[effect.trigger]}"'
    if entrance.build:
        attributes += ' grpId="0"'
    return _parallel(number, f'<p:cond delay="{effect.delay}"/>', steps, attributes)
