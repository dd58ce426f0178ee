ui_sources += files(
  'tf-application.c',
  'tf-launch.c',
  'tf-opener.c',
  'tf-window-actions.c',
  'tf-window-games.c',
  'tf-window-sharing.c',
  'tf-window.c',
)
ui_resources += [
  'application/tf-window.ui',
]
