ui_sources += files(
  'tf-medal.c',
  'tf-play-buttons.c',
  'tf-play-page.c',
  'tf-play-words.c',
)
ui_resources += ['pages/play/play.css']
