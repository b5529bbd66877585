# What a workbook hides, or has not worked out.
sheet.hidden: sheet {number} is hidden
sheet.hidden-rows: 'hidden rows in "{sheet}": {rows}'
sheet.hidden-columns: 'hidden columns in "{sheet}": {columns}'
sheet.hidden-cells: 'hidden cells in "{sheet}": {cells}'
sheet.hidden-drawing: 'in "{sheet}", a hidden picture or text box, or what was cropped from a picture'
sheet.comments: the comments in "{sheet}"
sheet.uncalculated: formulas with no saved value in "{sheet}" {cells}; open the workbook and save it again
