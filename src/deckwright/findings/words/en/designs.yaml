component.invalid/second-layout: the design has a second layout named {name}
component.invalid/second-layout.hint: delete one, or give it a variant's name such as {name}-wide
component.invalid/outside-layouts: "{name} lies outside every layout, and is drawn nowhere"
component.invalid/outside-layouts.hint: move it into a d:layout, or into defs to use it in several
component.invalid/no-layout: there is no other layout named {name} to draw this one on
component.invalid/no-layout.hint: name a layout that exists in on, such as content; or leave on out, and give this one a title slot
component.invalid/no-title-slot: the layout {name} has no slot for its title
component.invalid/no-title-slot.hint: add <d:slot name="title" x="64" y="40" width="1152" height="612"/>, where it suits
component.invalid/in-layout: d:{name} cannot stand here in a layout
component.invalid/in-layout.hint: a layout holds plain SVG, and d:slot elements as its direct children
design.color: give six hex digits, as in "#0B5FFF"
design.color-name: name a colour by one word of 3 to 12 lower-case letters
design.layout-name: name a variant by its kind, a hyphen and a word, as in half-arch
design.points: give three or more corners, as in "640,0 1280,0 1280,720 520,720"
