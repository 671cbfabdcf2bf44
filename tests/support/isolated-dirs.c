/* G_TEST_OPTION_ISOLATE_DIRS leaks each case's folder names on purpose. A suppression could match
 * them only with the slow unwinder, as GLib has no frame pointers, and that makes a test several
 * times slower. So LeakSanitizer is told of each name instead. */

#include <fcntl.h>
#include <glib.h>
#include <sanitizer/lsan_interface.h>
#include <unistd.h>

/* Takes the place of the C library's function, which GLib calls at the end of each case. */
int
rmdir (const char *path)
{
  const void *const names[] = {
    g_get_home_dir (),         g_get_user_cache_dir (),     g_get_user_config_dir (),
    g_get_user_data_dir (),    g_get_user_runtime_dir (),   g_get_user_state_dir (),
    g_get_system_data_dirs (), g_get_system_config_dirs (),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    __lsan_ignore_object (names[i]);
  return unlinkat (AT_FDCWD, path, AT_REMOVEDIR);
}
