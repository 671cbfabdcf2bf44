/* Preloaded into a GTK program, prints the monotonic time after each frame it paints. */

#include <gtk/gtk.h>
#include <stdio.h>

static gboolean
on_after_paint (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  printf ("frame %" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  fflush (stdout);
  return TRUE;
}

__attribute__ ((constructor)) static void
watch_frames (void)
{
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0,
                              on_after_paint, NULL, NULL);
}
