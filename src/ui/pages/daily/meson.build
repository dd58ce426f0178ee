ui_sources += files('tf-calendar.c', 'tf-daily-page.c')
ui_resources += ['pages/daily/daily.css']
