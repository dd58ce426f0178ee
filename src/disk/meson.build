disk_lib = static_library('tf-disk', 'tf-disk.c', include_directories: src_include, dependencies: glib_dep)
disk_dep = declare_dependency(link_with: disk_lib, include_directories: src_include, dependencies: glib_dep)
