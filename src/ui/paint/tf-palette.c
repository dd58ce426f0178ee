#include "ui/paint/tf-palette.h"

/* A test holds the first to being safe for each kind of color blindness. All keep the same order of
 * hues, so that the levels' pictures make sense in any of them. */
static const TfPalette palettes[] = {
  { "clear",
    { 0xe4572e, 0xffc23c, 0x3cbfa0, 0x3572d8, 0x5b2a7e, 0xf7e2d4, 0x8dcbff, 0x006155, 0xc568a7,
      0x7c3d15 } },
  { "vivid",
    { 0xe5243b, 0xffd500, 0x2dbe45, 0x1666f0, 0x9330d6, 0xff8a14, 0x35d3ef, 0x0d5c3a, 0xff7ac6,
      0x7a4522 } },
  { "pastel",
    { 0xf28b82, 0xf9df7a, 0x97dbb4, 0x86aef0, 0xb995e0, 0xf6ece0, 0xb5e9f7, 0x7fa574, 0xf9bfdc,
      0xc49a6c } },
  { "earth",
    { 0xb8482f, 0xe0ac48, 0x7d9b5a, 0x356a85, 0x5e3a5c, 0xeadcc3, 0x9cc2c9, 0x28493a, 0xd9968a,
      0x7d5636 } },
};

const TfPalette *
tf_palette_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (palettes); i++)
    if (g_str_equal (palettes[i].id, id))
      return &palettes[i];
  return &palettes[0];
}
