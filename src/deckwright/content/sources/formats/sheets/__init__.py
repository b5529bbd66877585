"""What a workbook's sheets show, in whichever format they were saved."""
