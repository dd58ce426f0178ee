#include "game/tf-daily.h"
#include "ui/pages/tf-pages.h"
#include "ui/pages/tf-sheet.h"
#include "ui/widgets/tf-announce.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>
#include <langinfo.h>

/* GtkCalendar cannot mark days in two ways, and says nothing to a screen reader. */

#define DAYS_IN_WEEK 7

typedef struct
{
  TfSession *session;
  GDate month; /* its first day; stays as the mode is switched */
  const TfMode *mode;
  GtkWidget *content;
  GtkLabel *heading;
  GtkWidget *earlier;
  GtkWidget *later;
  GtkWidget *days;
} Calendar;

static int
get_first_weekday (void)
{
#ifdef __GLIBC__
  /* It counts from 1, from the weekday of a date that is a Sunday or else a Monday. */
  const union
  {
    const char *text;
    guint date;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };

  return (origin.date == 19971201) + *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1;
#else
  return G_DATE_MONDAY;
#endif
}

static GtkWidget *
make_day (const Calendar *calendar, const GDate *day, const GDate *today)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);
  g_autofree char *number = g_strdup_printf ("%d", g_date_get_day (day));
  g_autofree char *iso_day = tf_words_format_day (day, "%F");
  g_autofree char *name = NULL;
  TfStanding standing;
  TfPuzzle puzzle;

  tf_daily_deal (calendar->mode, day, &puzzle);
  standing = tf_progress_get_standing (tf_session_get_progress (calendar->session), &puzzle);
  name = tf_words_join (tf_words_for_day (day), tf_words_for_standing (standing), NULL);

  gtk_box_append (GTK_BOX (box), gtk_label_new (number));
  if (standing != TF_STANDING_UNSOLVED)
    gtk_box_append (GTK_BOX (box), tf_standing_icon_new (standing));
  tf_set_accessible_name (button, name);
  gtk_widget_add_css_class (button, "day");

  if (g_date_compare (day, today) > 0)
    {
      gtk_widget_set_sensitive (button, FALSE);
      return button;
    }

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ss)", calendar->mode->id, iso_day);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.day");
  g_object_set_data (G_OBJECT (calendar->content), "focus", button);
  if (g_date_compare (day, today) == 0)
    gtk_widget_add_css_class (button, "today");
  return button;
}

static void
show_month (Calendar *calendar)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4,
                                "column-spacing", 4, NULL);
  /* Translators: the heading of a calendar, such as “March 2027”; see g_date_time_format(). */
  /* xgettext:no-c-format */
  g_autofree char *heading = tf_words_format_day (&calendar->month, _ ("%OB %Y"));
  GDate today = tf_daily_today ();
  GDate day = calendar->month;
  int place =
      ((int) g_date_get_weekday (&day) - get_first_weekday () + DAYS_IN_WEEK) % DAYS_IN_WEEK;

  for (; g_date_get_month (&day) == g_date_get_month (&calendar->month); g_date_add_days (&day, 1))
    {
      if (g_date_get_day (&day) <= DAYS_IN_WEEK)
        {
          g_autofree char *weekday = tf_words_format_day (&day, "%a");
          GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", weekday, "ellipsize",
                                           PANGO_ELLIPSIZE_END, NULL);

          gtk_widget_add_css_class (label, "muted");
          gtk_grid_attach (grid, label, place % DAYS_IN_WEEK, 0, 1, 1);
        }
      gtk_grid_attach (grid, make_day (calendar, &day, &today), place % DAYS_IN_WEEK,
                       1 + place / DAYS_IN_WEEK, 1, 1);
      place++;
    }

  if (calendar->days != NULL)
    gtk_box_remove (GTK_BOX (calendar->content), calendar->days);
  calendar->days = GTK_WIDGET (grid);
  gtk_box_append (GTK_BOX (calendar->content), calendar->days);
  gtk_label_set_label (calendar->heading, heading);

  if (g_date_compare (&day, &today) > 0 && gtk_widget_is_focus (calendar->later))
    gtk_widget_grab_focus (calendar->earlier);
  gtk_widget_set_sensitive (calendar->later, g_date_compare (&day, &today) <= 0);
  tf_announce (calendar->content, heading);
}

static void
on_turn_clicked (GtkWidget *button, Calendar *calendar)
{
  if (button == calendar->later)
    g_date_add_months (&calendar->month, 1);
  else if (g_date_get_year (&calendar->month) > 1)
    g_date_subtract_months (&calendar->month, 1);
  show_month (calendar);
}

static GtkWidget *
make_turn_button (Calendar *calendar, const char *icon, const char *name)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, name);
  tf_set_accessible_name (button, name);
  g_signal_connect (button, "clicked", G_CALLBACK (on_turn_clicked), calendar);
  return button;
}

static GtkWidget *
make_content (const TfMode *mode, gpointer data)
{
  Calendar *calendar = data;
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  calendar->mode = mode;
  calendar->content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  calendar->days = NULL;
  calendar->earlier = make_turn_button (calendar, "go-previous-symbolic", _ ("Previous Month"));
  calendar->later = make_turn_button (calendar, "go-next-symbolic", _ ("Next Month"));
  calendar->heading = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "wrap", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (calendar->heading), "score");

  gtk_box_append (GTK_BOX (bar), calendar->earlier);
  gtk_box_append (GTK_BOX (bar), GTK_WIDGET (calendar->heading));
  gtk_box_append (GTK_BOX (bar), calendar->later);
  gtk_box_append (GTK_BOX (calendar->content), bar);
  show_month (calendar);
  return calendar->content;
}

GtkWidget *
tf_calendar_page_new (TfSession *session, TfSlot *slot)
{
  const GDate *day = &tf_attempt_get_facts (tf_slot_get_current (slot))->day;
  Calendar *calendar = g_new0 (Calendar, 1);
  GtkWidget *sheet;

  calendar->session = session;
  calendar->month = g_date_valid (day) ? *day : tf_daily_today ();
  g_date_set_day (&calendar->month, 1);
  sheet =
      tf_sheet_new_with_modes (tf_slot_get_mode (slot), tf_mode_has_daily, make_content, calendar);
  g_object_set_data_full (G_OBJECT (sheet), "calendar", calendar, g_free);
  return sheet;
}
