# Figures whose comma or point means one thing in a source and another in a chart.

sense.plotted: with the value that a chart would give it
cure.plain-digits: a chart's data always have a decimal point, so write it as {figure}
