"""The faces that Office has on Windows and macOS, and that are measured truly on every machine."""

#: Each with its character, for whoever designs a deck.
LATIN_FACES = {
    "Arial": "neutral grotesque; Swiss when large and bold",
    "Arial Narrow": "condensed; posters, newspapers and dense data",
    "Calibri": "soft humanist sans; small and friendly",
    "Century Gothic": "wide geometric sans; airy, fashionable",
    "Tahoma": "compact, plain screen sans",
    "Trebuchet MS": "lively humanist sans",
    "Verdana": "very wide sans; clear when small",
    "Georgia": "warm, sturdy editorial serif with old-style figures",
    "Cambria": "firm, even serif for reports",
    "Times New Roman": "sharp, narrow newspaper serif; elegant when very large",
    "Palatino Linotype": "calligraphic serif; literary, luxurious",
    "Book Antiqua": "Palatino's near double",
    "Century Schoolbook": "round, scholarly serif",
    "Bookman Old Style": "wide, soft serif; retro and homely",
    "Consolas": "modern monospace for code",
    "Courier New": "thin typewriter monospace",
}
#: Their ideographs and kana are one em wide.
EAST_ASIAN_FACES = {
    "Microsoft YaHei": "Chinese sans; modern, with a true bold",
    "DengXian": "Chinese sans; lighter and finer",
    "SimHei": "Chinese sans; dense and official",
    "SimSun": "Chinese serif (Song); editorial, for large headings",
    "KaiTi": "Chinese brush script; classical",
    "FangSong": "Chinese slender serif; formal documents",
    "Microsoft JhengHei": "Traditional Chinese sans",
    "PMingLiU": "Traditional Chinese serif",
    "Yu Gothic": "Japanese sans",
    "Yu Mincho": "Japanese serif",
    "Malgun Gothic": "Korean sans",
    "Batang": "Korean serif",
}
#: On Linux, LibreOffice shows these in a face of the same character. Any other becomes a plain sans.
TRAVEL_WELL = (
    "Arial",
    "Arial Narrow",
    "Calibri",
    "Georgia",
    "Times New Roman",
    "Palatino Linotype",
    "Century Schoolbook",
    "Bookman Old Style",
    "Consolas",
    "Courier New",
    "Microsoft YaHei",
    "SimSun",
)
