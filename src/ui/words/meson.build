ui_sources += files(
  'tf-board-words.c',
  'tf-words.c',
)
