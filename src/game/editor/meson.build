editor_sources = files(
  'tf-design.c',
  'tf-draft.c',
  'tf-appraiser.c',
  'tf-photo.c',
  'tf-tracer.c',
)
