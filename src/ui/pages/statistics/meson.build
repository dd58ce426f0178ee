ui_sources += files('tf-statistics-page.c', 'tf-trend.c')
ui_resources += ['pages/statistics/statistics.css']
