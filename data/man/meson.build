man_pages = files('tileflood-solve.6', 'tileflood.6')
install_man(man_pages)
