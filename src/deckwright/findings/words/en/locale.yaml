# Figures whose comma or point means one thing in a source and another in a chart.

cure.plain-digits: a chart's data always have a decimal point, so write it as {figure}
