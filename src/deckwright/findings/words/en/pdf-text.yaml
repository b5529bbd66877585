withheld.pdf-unseen: text that is covered, invisible or in the colour of its background
withheld.pdf-off-page: text that lies outside the page
withheld.pdf-minute: text that is too small to read
withheld.pdf-redacted: text that is marked for redaction
unread.pdf-nameless: some lines, whose fonts do not say which letters they draw
