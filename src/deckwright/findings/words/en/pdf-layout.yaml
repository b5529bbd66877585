unread.layout: a table whose columns are hard to tell apart; check it against the original
unread.broken-page: it cannot be opened
