#pragma once

#include <gtk/gtk.h>

/* Calls back on every frame of a widget until told that nothing moves any more. A window that is
 * covered or on another workspace gets no frames, and GTK 4.8 does not say so: when they stop
 * coming, `stalled` is called instead. */
typedef struct
{
  GtkWidget *widget;
  gboolean (*step) (gpointer user_data, double ms); /* returns whether to go on */
  void (*stalled) (gpointer user_data);
  gpointer user_data;

  guint tick, watchdog;
  gint64 last_frame;
  gboolean had_frame;
} KexAnimator;

/* FALSE if the widget cannot be seen, or the person has asked for reduced motion. */
gboolean kex_animator_is_wanted (const KexAnimator *self);
void kex_animator_start (KexAnimator *self);
void kex_animator_stop (KexAnimator *self);
/* Stops, and calls `stalled` from the main loop. */
void kex_animator_give_up (KexAnimator *self);
