ui_sources += files(
  'tf-calendar-page.c',
)
ui_resources += [
  'pages/daily/daily.css',
]
