level_resources = gnome.compile_resources('tf-level-resources', 'levels.gresource.xml',
  c_name: 'tf_level',
)
