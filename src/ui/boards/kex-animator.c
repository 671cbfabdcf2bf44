#include "ui/boards/kex-animator.h"

#include <adwaita.h>

#define STALL_MS 1000

gboolean
kex_animator_is_wanted (const KexAnimator *self)
{
  GdkSurface *surface;

  if (!gtk_widget_get_mapped (self->widget) || !adw_get_enable_animations (self->widget))
    return FALSE;

  surface = gtk_native_get_surface (gtk_widget_get_native (self->widget));
  return !GDK_IS_TOPLEVEL (surface)
         || (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_MINIMIZED) == 0;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_autoptr (GtkWidget) alive = g_object_ref (widget);
  KexAnimator *self = data;
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const gint64 passed = self->last_frame == 0 ? 0 : now - self->last_frame;

  self->last_frame = now;
  self->had_frame = TRUE;
  gtk_widget_queue_draw (alive);
  if (!self->step (self->user_data, (double) passed / G_TIME_SPAN_MILLISECOND))
    kex_animator_stop (self);

  return G_SOURCE_CONTINUE;
}

static gboolean
on_watchdog (gpointer data)
{
  KexAnimator *self = data;

  if (self->had_frame)
    self->had_frame = FALSE;
  else
    {
      kex_animator_stop (self);
      self->stalled (self->user_data);
    }

  return G_SOURCE_CONTINUE;
}

void
kex_animator_start (KexAnimator *self)
{
  if (self->tick != 0)
    return;

  g_clear_handle_id (&self->watchdog, g_source_remove);
  self->last_frame = 0;
  self->had_frame = FALSE;
  self->tick = gtk_widget_add_tick_callback (self->widget, on_tick, self, NULL);
  /* Below the frames, so that a main loop that was merely busy draws before this looks. */
  self->watchdog = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, STALL_MS, on_watchdog, self, NULL);
}

void
kex_animator_stop (KexAnimator *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick);
  self->tick = 0;
  g_clear_handle_id (&self->watchdog, g_source_remove);
}

void
kex_animator_give_up (KexAnimator *self)
{
  kex_animator_stop (self);
  self->had_frame = FALSE;
  self->watchdog = g_idle_add (on_watchdog, self);
}
