description: Reads a PowerPoint file as a template, and shows what was found in it.
stages: [template, template_export, template_sheet, route_receipt]
modes:
  continuous: {}
