#pragma once

/* A folder for one test. G_TEST_OPTION_ISOLATE_DIRS leaks on purpose, and so trips LeakSanitizer.
 */
char *tf_scratch_make (void);

/* With all that is in it, if it exists. */
void tf_scratch_remove (const char *path);
