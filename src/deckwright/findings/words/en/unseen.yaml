unseen.colorless-text: text that is transparent, or has the colour of what it lies on
unseen.tiny-text: text that is too small to read
unseen.text-off-the-page: text that lies off the page
unseen.under-a-shape: what lies under an opaque shape
unseen.comments: comments
unseen.deleted-text: text that was deleted
unseen.cropped-away: the part of a picture that was cropped away
unseen.placed: "{where}: {what}"
unseen.slide: slide {slide}
unseen.cell: cell {cell}
unseen.chapter: "{chapter}"
unseen.hidden-cell: cell {cell} is hidden, or a part of it is
