#include "store/library-fixtures.h"
#include "support/wait.h"
#include "ui/boards/kex-board.h"
#include "ui/review/kex-history-page.h"
#include "ui/review/kex-review-page.h"
#include "ui/windows.h"

/* After a1 b1, a1 wins at once; b2 lets the other seat do so. */
#define BLUNDER "[Size \"2x2\"] [Event \"kept\"] a1 b1 b2 b1"

static gboolean
has_tooltip (GtkWidget *widget, const char *text)
{
  return GTK_IS_BUTTON (widget) && g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0;
}

static gboolean
is_nameless_button (GtkWidget *widget, const char *text)
{
  return GTK_IS_BUTTON (widget)
         && gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) == NULL
         && gtk_button_get_label (GTK_BUTTON (widget)) == NULL
         && !gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget),
                                               GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static void
press (GtkWidget *page, const char *tooltip)
{
  GtkWidget *button;

  wait_until ((button = find (page, has_tooltip, tooltip)) != NULL);
  g_assert_true (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

static GtkWidget *
new_review (const KexRecord *record)
{
  g_autoptr (KexPalette) palette =
      kex_palette_new (kex_match_get_game (kex_record_get_match (record)));

  kex_palette_set_name (palette, 1, "<b>A&B</b>");
  return kex_review_page_new (record, palette, NULL);
}

static guint
get_shown (GtkWidget *page)
{
  return kex_match_get_length (kex_board_get_shown (KEX_BOARD (find (page, is_a, "KexBoard"))));
}

static void
keep_record (GtkWidget *page, const KexRecord *record, KexRecord **kept)
{
  *kept = kex_record_copy (record);
}

static void
test_stepping (void)
{
  g_autoptr (KexRecord) record = record_from (BLUNDER);
  g_autoptr (KexRecord) onward = NULL;
  GtkWidget *page = present (new_review (record), 900);

  g_assert_cmpuint (get_shown (page), ==, 4);
  g_assert_false (
      gtk_widget_is_sensitive (find (page, has_tooltip, "Play On From Here Against Bots")));
  press (page, "First Move");
  g_assert_cmpuint (get_shown (page), ==, 0);
  press (page, "Next Move");
  wait_until (get_shown (page) == 1);
  g_assert_nonnull (find (page, says, "<b>A&B</b> — a1"));

  gtk_range_set_value (GTK_RANGE (find (page, is_a, "GtkScale")), 3);
  g_assert_cmpuint (get_shown (page), ==, 3);
  gtk_widget_activate_action (find (page, is_a, "GtkListView"), "list.select-item", "(ubb)", 1,
                              FALSE, FALSE);
  wait_until (get_shown (page) == 2);

  g_signal_connect (page, "play-on", G_CALLBACK (keep_record), &onward);
  press (page, "Play On From Here Against Bots");
  g_assert_cmpuint (kex_match_get_length (kex_record_get_match (onward)), ==, 2);
  g_assert_cmpstr (kex_record_get_tag (onward, "Event"), ==, "kept");

  press (page, "Replay the Match");
  wait_until (get_shown (page) == 4 && find (page, has_tooltip, "Replay the Match") != NULL);
  press (page, "Replay the Biggest Chain");
  g_assert_cmpuint (get_shown (page), ==, 3);
  wait_until (get_shown (page) == 4);
  close_page (page);
}

static void
test_turning_point (void)
{
  g_autoptr (KexRecord) record = record_from (BLUNDER);
  GtkWidget *page = present (new_review (record), 900);
  GtkWidget *advice;

  wait_until ((advice = find (page, says, "Better: a1")) != NULL);
  g_assert_null (find (page, is_nameless_button, NULL));
  g_signal_emit_by_name (gtk_widget_get_ancestor (advice, GTK_TYPE_BUTTON), "clicked");
  g_assert_cmpuint (get_shown (page), ==, 2);
  g_assert_nonnull (find (page, says, "Turning point"));
  close_page (page);
}

static void
test_forbidden (void)
{
  g_autoptr (KexRecord) record = record_from (OPEN_MATCH);
  GtkWidget *page = present (new_review (record), 900);

  g_assert_nonnull (find (page, says, "Find Turning Points"));
  kex_review_page_forbid_analysis (KEX_REVIEW_PAGE (page));
  wait_until (find (page, says, "Find Turning Points") == NULL);
  g_assert_false (
      gtk_widget_is_sensitive (find (page, has_tooltip, "Play On From Here Against Bots")));
  close_page (page);
}

static void
test_fits_a_phone (void)
{
  KexRecord *records[] = {
    random_record ("kex", "16x16", 64, 1),
    random_record ("kex", "3x3", 1, 1),
    random_record ("laser", NULL, 0, 1),
    record_from ("[Seats \"2\"]"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++)
    {
      GtkWidget *page = present (new_review (records[i]), 360);

      g_assert_cmpint (gtk_widget_get_width (page), <=, 360);
      g_assert_cmpint (gtk_widget_get_height (page), <=, 600);
      g_assert_null (find (page, is_nameless_button, NULL));
      close_page (page);
      kex_record_free (records[i]);
    }
}

static gboolean
is_response (GtkWidget *widget, const char *text)
{
  return GTK_IS_BUTTON (widget)
         && g_strcmp0 (gtk_button_get_label (GTK_BUTTON (widget)), text) == 0;
}

static void
answer (const char *button_text)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWidget) dialog =
      g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  GtkWidget *button;

  wait_until ((button = find (dialog, is_response, button_text)) != NULL);
  g_signal_emit_by_name (button, "clicked");
}

static void
test_history (void)
{
  g_autoptr (KexLibrary) library = kex_library_new (test_folder ());
  g_autoptr (KexRecord) chosen = NULL;
  GtkWidget *page;

  set_contents (test_folder (), "history/a.kex", "[Date \"2001.01.01\"]" BLUNDER);
  set_contents (test_folder (), "history/b.kex", "[Date \"2002.01.01\"]" WON_MATCH);
  page = present (kex_history_page_new (library), 360);
  g_signal_connect (page, "review", G_CALLBACK (keep_record), &chosen);

  press (page, "Review Match");
  wait_until (chosen != NULL);
  g_assert_cmpstr (kex_record_get_tag (chosen, "Player1"), ==, "Ada");
  g_assert_null (find (page, is_nameless_button, NULL));
  g_assert_cmpint (gtk_widget_get_width (page), <=, 360);

  press (page, "Delete Match");
  answer ("_Cancel");
  g_assert_cmpuint (count_history (library), ==, 2);
  press (page, "Delete Match");
  answer ("_Delete");
  wait_until (find (page, says, "Ada won") == NULL);
  g_assert_cmpuint (count_history (library), ==, 1);

  press (page, "Clear History");
  answer ("_Delete");
  wait_until (find (page, says, "No Matches Yet") != NULL);
  close_page (page);
  settle (library);
  g_assert_cmpuint (count_files (test_folder (), "history", ""), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (KexProfile) profile = init_window_test (&argc, &argv);

  g_test_add_func ("/review-page/stepping", test_stepping);
  g_test_add_func ("/review-page/turning-point", test_turning_point);
  g_test_add_func ("/review-page/forbidden", test_forbidden);
  g_test_add_func ("/review-page/fits-a-phone", test_fits_a_phone);
  g_test_add_func ("/history-page/review-and-delete", test_history);
  return g_test_run ();
}
