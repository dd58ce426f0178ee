#pragma once

/* Adopts the user's locale and finds our translations, in $TILEFLOOD_LOCALE_DIR if that is set. */
void tf_locale_init (void);
