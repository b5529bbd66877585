# What a page says with components
component.invalid/frame: there is no frame {frame}
component.invalid/page-attribute: the page has no attribute {attribute}
component.invalid/page-attribute.hint: did you mean d:frame?
component.invalid/loose-on-page: the page holds the loose text {text}
component.invalid/loose-on-page.hint: wrap it in d:text
component.invalid/loose: d:{name} holds the loose text {text}
component.invalid/loose.hint: wrap it in d:text
component.invalid/element: there is no element d:{name}
component.invalid/nested-heading: d:{name} belongs directly in the page
component.invalid/nested-heading.hint: use title="..." or d:text; or move it there, if the page has no d:{name}
component.invalid/second-heading: the page has a second d:{name}
component.invalid/second-heading.hint: keep one
component.invalid/stray-part: d:{name} cannot stand here
component.invalid/stray-part.hint: "put it in {homes: or }"
component.invalid/placed: "{child} has x or y, but d:{name} places it"
component.invalid/placed.hint: drop x and y, or move it to the top level and give it a width
component.invalid/child: d:{name} cannot hold {child}
component.invalid/child.hint: write its words as Markdown, with &lt; for <
component.use-block: 'use a d: block, wrap freehand drawing in <svg viewBox="...">, or write its words as Markdown, with &lt; for <'
component.use-part: use d:{part}
component.invalid/required: d:{name} has no {attribute}
component.invalid/required.hint: add {attribute}="..."
component.invalid/attribute: d:{name} has no attribute {attribute}
component.invalid/value: "{attribute}={value} is not valid on d:{name}"
attribute.number: give a plain number from {low} to {high}
attribute.line-numbers: give line numbers, such as "2,4-5"
attribute.axis-end: write it like the values, as in 40 or 40%
attribute.focus: give the subject's place in per cent, across and down, such as "30% 60%"
attribute.part: give left, top, width and height in per cent, within the picture, such as "10% 20% 50% 40%"
attribute.place: give a point, such as "30% 60%", or left, top, width and height, such as "10% 20% 50% 40%"
component.adjusted/mark: the mark points at a part of the picture that is cropped away, so it is not drawn
component.adjusted/mark.hint: give the picture fit="contain" and no crop, or remove the mark
picture.unreadable/uncut: "{path} is damaged, so it cannot be cropped"
picture.unreadable/uncut.hint: replace the file
attribute.shares: give positive numbers, such as "2 1 1"
component.invalid/no-width: d:{name} amid plain SVG has no width
component.invalid/no-width.hint: give it x, y, width and height, or drop x and y and let the frame place it
component.invalid/no-blocks: d:{name} is empty
component.invalid/no-blocks.hint: put blocks in it, or remove it
component.invalid/no-items: d:{name} is empty
component.invalid/no-items.hint: add <d:item title="...">...</d:item>
component.invalid/empty-diagram: d:diagram is empty
component.invalid/empty-diagram.hint: "write lines such as: A -> B"
component.invalid/large-diagram: d:diagram has over {boxes} boxes or {arrows} arrows
component.invalid/large-diagram.hint: split it over several pages
component.adjusted/color: "{word} is no colour role, so its words are not coloured"
component.adjusted/color.hint: did you mean {role}?
component.overflow/narrow: at the smallest type, d:{name} is {lack} px too narrow
component.overflow/narrow.hint: use shorter words, put fewer blocks side by side, or give it more width
component.overflow/tall: at the smallest type, the content is {height} px tall in {room} px of room
component.cut-lines: "cut about {share}% of the lines, rows or items of {names: and }, or split the page"
component.heighten: raise its height by {share}%
component.free-height: remove height from d:{name} and from any other block that states one
component.split: move blocks to another page until {lack} px are saved
component.more-room: give it {lack} px more, in a frame with more room or higher on the page
component.overflow/heading: d:{name} needs {height} px of height at its smallest size, and has {room}
component.overflow/heading.hint: shorten it to {characters} characters or fewer
