#pragma once

#include "ui/application/tf-window.h"
#include "ui/pages/play/tf-play-page.h"
#include "ui/widgets/tf-toast.h"

/* The window is in four parts: tf-window.c shows pages, tf-window-games.c chooses the game,
 * tf-window-actions.c has the commands, and tf-window-sharing.c takes boards in and out. */
struct _TfWindow
{
  GtkApplicationWindow parent_instance;

  GtkHeaderBar *header;
  GtkWidget *back_button;
  GtkWidget *history_buttons;
  GtkStack *title_stack;
  GtkWidget *mode_button;
  GtkLabel *mode_title;
  GtkLabel *mode_subtitle;
  GtkLabel *page_title;
  GMenu *mode_section;
  GtkStack *stack;
  TfPlayPage *play_page;
  TfToast *toast;

  TfSession *session;
  TfSlot *slot;
  GSignalGroup *slot_signals;
  GtkWidget *page; /* over the play page, or NULL */
  GtkWindow *preferences;
  GArray *sizes; /* of TfSize: as last seen in the preferences, in the order of the modes */
  TfPlace start;
  gint64 mode_written_at;
  GCancellable *opening;
  guint size_timeout;
};

/* tf-window.c */
void tf_window_show_slot (TfWindow *self, TfSlot *slot);
void tf_window_show_page (TfWindow *self, GtkWidget *page, const char *title);
void tf_window_go_back (TfWindow *self);

/* tf-window-games.c */
void tf_window_init_games (TfWindow *self);
void tf_window_begin (TfWindow *self, TfSlot *slot, const TfPuzzle *puzzle, const GDate *day);
void tf_window_deal (TfWindow *self, const TfMode *mode);
void tf_window_show_level (TfWindow *self, const TfMode *mode, int index);
void tf_window_remember_slot (TfWindow *self);

/* tf-window-actions.c */
void tf_window_init_actions (TfWindow *self);
void tf_window_update_actions (TfWindow *self);

/* tf-window-sharing.c */
void tf_window_init_sharing (TfWindow *self);

static inline TfAttempt *
tf_window_get_attempt (TfWindow *self)
{
  return tf_slot_get_current (self->slot);
}
