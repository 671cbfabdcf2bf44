/* Preloaded into a GTK program, prints after each frame the monotonic time, the time at which the
 * frame began, and the processor time that the main thread has used, all in microseconds. */

#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static gint64 began;

static gboolean
on_before_paint (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  began = g_get_monotonic_time ();
  return TRUE;
}

static gboolean
on_after_paint (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  struct timespec used;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &used);
  printf ("frame %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n",
          g_get_monotonic_time (), began,
          (gint64) used.tv_sec * G_USEC_PER_SEC + used.tv_nsec / 1000);
  fflush (stdout);
  return TRUE;
}

__attribute__ ((constructor)) static void
watch_frames (void)
{
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("before-paint", GDK_TYPE_FRAME_CLOCK), 0,
                              on_before_paint, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0,
                              on_after_paint, NULL, NULL);
}
