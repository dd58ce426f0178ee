ui_sources += files(
  'tf-board-words.c',
  'tf-speech.c',
  'tf-survey.c',
  'tf-words.c',
)
