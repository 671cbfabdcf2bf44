/* The parts of a party's page, against a scripted host. */

#include "client/scripted-host.h"
#include "support/wait.h"
#include "ui/kex-settings.h"
#include "ui/party/kex-chat-pane.h"
#include "ui/party/kex-standings.h"
#include "ui/results/kex-score-pages.h"
#include "ui/widgets/kex-color-picker.h"
#include "ui/widgets/kex-widgets.h"
#include "ui/windows.h"

static KexProfile *profile;

static KexPartyColors *
new_colors (Fixture *f)
{
  return kex_party_colors_new (kex_settings_get_default (), f->party, FALSE);
}

static GtkWidget *
present_chat (Fixture *f)
{
  g_autoptr (KexPartyColors) colors = new_colors (f);

  return present (GTK_WIDGET (kex_chat_pane_new (f->party, colors)), 360);
}

static void
test_drafts (Fixture *f, gconstpointer data)
{
  KexChatPane *pane = KEX_CHAT_PANE (present_chat (f));
  GtkEditable *entry = GTK_EDITABLE (find (GTK_WIDGET (pane), is_a, "GtkEntry"));
  KexChat *private_chat =
      kex_party_get_private_chat (f->party, kex_party_find_player (f->party, 1));
  KexTable *table = kex_party_find_table (f->party, 1);

  say (f, "'type':'table','id':2,'game':'kex','seats':[{},{}]");
  kex_chat_pane_show_chat (pane, private_chat);
  gtk_editable_set_text (entry, "secret");
  kex_chat_pane_set_table (pane, table);
  g_assert_true (kex_chat_pane_is_showing (pane, private_chat));

  kex_chat_pane_show_chat (pane, kex_table_get_chat (table));
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "");
  gtk_editable_set_text (entry, "for the table");
  say (f, "'type':'table-gone','id':1");
  kex_chat_pane_set_table (pane, NULL);
  g_signal_emit_by_name (entry, "activate");
  run_pending ();
  g_assert_cmpuint (f->requests->len, ==, 0);
  g_assert_nonnull (find (GTK_WIDGET (pane), says, "nothing was sent"));

  kex_chat_pane_show_chat (pane, private_chat);
  g_assert_null (find (GTK_WIDGET (pane), says, "Table"));
  g_signal_emit_by_name (entry, "activate");
  g_assert_cmpstr (last_sent (f, "scope"), ==, "private");
  g_assert_cmpstr (last_sent (f, "text"), ==, "secret");
  close_page (GTK_WIDGET (pane));
}

/* Of the label with that text, once it has a place. */
static float
find_top (GtkWidget *page, const char *text)
{
  graphene_rect_t bounds;

  wait_until (gtk_widget_get_height (find (page, says, text)) > 0);
  g_assert_true (gtk_widget_compute_bounds (find (page, says, text), page, &bounds));
  return bounds.origin.y;
}

static void
test_reading_is_not_disturbed (Fixture *f, gconstpointer data)
{
  GtkWidget *pane;
  GtkAdjustment *scroll;
  float before;

  for (guint i = 0; i < 300; i++)
    say_chat (f, i, 1, i == 150 ? "being read" : "chatter", "");
  pane = present_chat (f);
  scroll = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_parent (find (pane, is_a, "GtkListBox"))));
  wait_until (gtk_adjustment_get_value (scroll) > 0);
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll) / 2 - 100);
  wait_until ((before = find_top (pane, "being read")) > 0 && before < 600);

  for (guint i = 300; i < 305; i++)
    say_chat (f, i, 1, i == 304 ? "latest" : "chatter", "");
  find_top (pane, "latest");
  g_assert_cmpfloat (find_top (pane, "being read"), ==, before);
  close_page (pane);
}

static void
test_names_turn_nothing_around (Fixture *f, gconstpointer data)
{
  GtkWidget *pane = present_chat (f);
  int last_x = -1;
  GtkLabel *label;

  say_player (f, 1, HOST_KEY, "مريم");
  say (f, "'type':'chat','id':1,'scope':'party','kind':'renamed','player':1,'text':'שרה'");
  find_top (pane, "is now called");
  label = GTK_LABEL (find (pane, says, "is now called"));
  for (const char *const *word = (const char *const[]){ "שרה", "now", "مريم", NULL }; *word != NULL;
       word++)
    {
      const char *text = gtk_label_get_text (label);
      PangoRectangle place;

      pango_layout_index_to_pos (gtk_label_get_layout (label), (int) (strstr (text, *word) - text),
                                 &place);
      g_assert_cmpint (place.x, >, last_x);
      last_x = place.x;
    }
  close_page (pane);
}

static void
test_renaming (Fixture *f, gconstpointer data)
{
  g_autoptr (KexPartyColors) colors = new_colors (f);
  GtkEditable *row = GTK_EDITABLE (present (adw_entry_row_new (), 360));

  kex_profile_set_player_name (profile, "Ada");
  kex_editable_bind_player_name (row, profile);
  gtk_editable_set_text (row, " ");
  g_signal_emit_by_name (gtk_editable_get_delegate (row), "activate");
  g_assert_cmpstr (gtk_editable_get_text (row), ==, "Ada");
  gtk_editable_set_text (row, "Countess");
  g_assert_cmpstr (kex_profile_get_player_name (profile), ==, "Ada");
  close_page (GTK_WIDGET (row));
  g_assert_cmpstr (kex_profile_get_player_name (profile), ==, "Countess");

  /* The turn title, the board and the result all have their names from the palette. */
  kex_party_colors_set_table (colors, kex_party_find_table (f->party, 1));
  say_player (f, 2, OWN_KEY, "Countess");
  g_assert_cmpstr (kex_palette_get_name (kex_party_colors_get_palette (colors), 1), ==, "Countess");
}

static void
test_drawn_column (Fixture *f, gconstpointer data)
{
  static const char player[] = "'type':'player','id':1,'key':'" HOST_KEY "','name':'Grace'";
  g_autoptr (KexPartyColors) colors = new_colors (f);
  GtkWidget *standings = present (GTK_WIDGET (kex_standings_new (f->party, colors, FALSE)), 360);

  say (f, "%s,'played':1,'wins':1", player);
  g_assert_nonnull (find (standings, says, "Won"));
  g_assert_null (find (standings, says, "Drawn"));
  say (f, "%s,'played':2,'wins':1,'draws':1", player);
  g_assert_nonnull (find (standings, says, "Drawn"));
  close_page (standings);
}

/* Whichever page the clock has turned to. */
static void
test_standings_have_whole_rows (Fixture *f, gconstpointer data)
{
  g_autoptr (KexScoreboard) board = NULL;
  GtkWidget *pages;
  guint shown = 0;
  int row_height = 0;

  for (guint id = 3; id < 67; id++)
    say (f, "'type':'player','id':%u,'key':'%064u','name':'Guest','played':1", id, id);
  board = kex_scoreboard_new_for_party (f->party);
  g_assert_cmpuint (board->rows->len, ==, 64);
  pages = present (kex_score_pages_new (board, NULL, NULL), 360);

  for (GtkWidget *row = gtk_widget_get_first_child (pages); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_mapped (row))
      {
        graphene_rect_t bounds;

        g_assert_true (gtk_widget_compute_bounds (row, pages, &bounds));
        row_height = (int) bounds.size.height;
        g_assert_cmpint ((int) bounds.origin.y, ==, (int) shown++ * row_height);
      }
  g_assert_cmpuint (shown, >, 0);
  g_assert_cmpint (gtk_widget_get_width (find (pages, says, "Guest")), >, 200);
  g_assert_cmpuint (shown, ==, gtk_widget_get_height (pages) / MAX (row_height, 1));
  close_page (pages);
}

static void
test_looks_of_bots (Fixture *f, gconstpointer data)
{
  g_autoptr (KexPartyColors) colors = new_colors (f);
  KexPalette *palette;

  say (f, "'type':'table','id':2,'game':'kex','seats':[{'kind':'player','id':2},"
          "{'kind':'bot','id':8,'number':1,'look':7},{'kind':'bot','id':9,'number':2}]");
  kex_party_colors_set_table (colors, kex_party_find_table (f->party, 2));
  palette = kex_party_colors_get_palette (colors);
  g_assert_cmpuint (kex_palette_get_symbol (palette, 2), ==, 7);
  /* As under an older host. */
  g_assert_cmpuint (kex_palette_get_symbol (palette, 3), ==, 1);
}

static gboolean
has_class (GtkWidget *widget, const char *css_class)
{
  return gtk_widget_has_css_class (widget, css_class);
}

static gboolean
is_drawn_with (GtkWidget *widget, const char *color)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GBytes) text = NULL;

  gdk_paintable_snapshot (paintable, snapshot, 200, 30);
  node = gtk_snapshot_free_to_node (snapshot);
  text = node != NULL ? gsk_render_node_serialize (node) : g_bytes_new_static ("", 1);
  return g_strstr_len (g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text), color)
         != NULL;
}

static void
test_saturation_slider (Fixture *f, gconstpointer data)
{
  GtkWidget *picker =
      present (kex_color_picker_new ("somebody", &(GdkRGBA){ 0.5F, 0.5F, 1, 1 }), 360);

  wait_until (is_drawn_with (find (picker, has_class, "saturation"), "rgb(0,0,255)"));
  gtk_range_set_value (GTK_RANGE (find (picker, has_class, "hue")), 0.5);
  wait_until (is_drawn_with (find (picker, has_class, "saturation"), "rgb(0,255,255)"));
  close_page (picker);
}

int
main (int argc, char **argv)
{
  g_autoptr (KexProfile) owned = init_window_test (&argc, &argv);

  profile = owned;
#define ADD(path, test) g_test_add ("/party-widgets/" path, Fixture, NULL, set_up, test, tear_down)
  ADD ("drafts", test_drafts);
  ADD ("reading-is-not-disturbed", test_reading_is_not_disturbed);
  ADD ("names-turn-nothing-around", test_names_turn_nothing_around);
  ADD ("renaming", test_renaming);
  ADD ("drawn-column", test_drawn_column);
  ADD ("standings-have-whole-rows", test_standings_have_whole_rows);
  ADD ("looks-of-bots", test_looks_of_bots);
  ADD ("saturation-slider", test_saturation_slider);
  return g_test_run ();
}
