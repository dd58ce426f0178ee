ui_sources += files(
  'tf-announce.c',
  'tf-clamp.c',
  'tf-file-chooser.c',
  'tf-titled-row.c',
  'tf-toast.c',
)
ui_resources += [
  'widgets/tf-toast.ui',
  'widgets/toast.css',
  'widgets/widgets.css',
]
