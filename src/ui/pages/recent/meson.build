ui_sources += files('tf-recent-page.c')
ui_resources += ['pages/recent/recent.css']
