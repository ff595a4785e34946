nothing: There's nothing that I can undo.
confirm: 'My last change was this: {said} Shall I undo it?'
failed: 'I couldn''t undo this: {said}'
