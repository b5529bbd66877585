number.none: "{cell} is not a number"
number.ambiguous: "{cell} is an ambiguous number"
number.two-signs: "{cell} has two signs"
number.too-long: "{cell} has more than {most} digits"
number.mixed-units: mixes units ({units})
number.no-unit: none
number.unsupported-format: number format {code} has an unsupported {part}
number.no-format: "{code} is not a number format"
