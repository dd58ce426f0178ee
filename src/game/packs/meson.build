pack_sources = [files('tf-lessons.c', 'tf-levels.c'), level_resources]
