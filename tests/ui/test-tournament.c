/* A tournament's dialog and buttons, against a scripted host. */

#include "client/scripted-host.h"
#include "support/wait.h"
#include "ui/kex-settings.h"
#include "ui/results/kex-tournament-bar.h"
#include "ui/results/kex-tournament-card.h"
#include "ui/results/kex-tournament-dialog.h"
#include "ui/windows.h"

#define ADA_ORGANISES "'organiser':2,"
#define BREAK "'stage':'break','clock_ms':15000,"
#define KIM "'type':'player','id':3,'key':'" OWN_KEY "','index':1,'name':'Kim','present':true"

static void
say_tournament (Fixture *f, const char *state, const char *standings)
{
  say (f, "'type':'tournament','id':2,'game':'kex','table_size':2,'rounds':3,%s,'standings':[%s]",
       state, standings);
}

static GtkWidget *
find_labelled (GtkWidget *page, const char *text, GType type)
{
  GtkWidget *label = find (page, says, text);

  g_assert_nonnull (label);
  return gtk_widget_get_ancestor (label, type);
}

static void
click (GtkWidget *page, const char *text)
{
  g_signal_emit_by_name (find_labelled (page, text, GTK_TYPE_BUTTON), "clicked");
}

static gint64
last_number (Fixture *f, const char *member)
{
  return kex_message_get_int (f->requests->pdata[f->requests->len - 1], member, -1);
}

static gboolean
asked_to_rest (Fixture *f)
{
  g_assert_cmpstr (last_sent (f, "type"), ==, "sit-out");
  return kex_message_get_bool (f->requests->pdata[f->requests->len - 1], "resting", TRUE);
}

static GtkWidget *
find_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *it = windows; it != NULL; it = it->next)
    if (ADW_IS_MESSAGE_DIALOG (it->data) && gtk_widget_get_mapped (it->data))
      return it->data;
  return NULL;
}

static void
answer (const char *response)
{
  GtkWidget *dialog;

  wait_until ((dialog = find_dialog ()) != NULL);
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (dialog), response);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_dialog (Fixture *f, gconstpointer data)
{
  GtkWidget *page = present (adw_bin_new (), 360);
  GtkWidget *dialog;

  kex_tournament_dialog_show (f->party, page);
  wait_until ((dialog = find_dialog ()) != NULL);
  g_assert_false (adw_message_dialog_get_response_enabled (ADW_MESSAGE_DIALOG (dialog), "start"));

  say (f, KIM);
  g_assert_nonnull (find (dialog, says, "3 players"));
  g_assert_true (adw_message_dialog_get_response_enabled (ADW_MESSAGE_DIALOG (dialog), "start"));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find (dialog, is_a, "GtkDropDown")), 1);
  answer ("start");
  g_assert_cmpstr (last_sent (f, "type"), ==, "start-tournament");
  g_assert_cmpstr (last_sent (f, "game"), ==, "laser");
  g_assert_cmpint (last_number (f, "table_size"), ==, 2);
  close_page (page);
}

static void
test_bar (Fixture *f, gconstpointer data)
{
  GtkWidget *bar;

  say_tournament (f, ADA_ORGANISES BREAK "'round':2", "{'id':1},{'id':2}");
  bar = present (kex_tournament_bar_new (f->party, TRUE), 360);
  click (bar, "Start Now");
  g_assert_cmpstr (last_sent (f, "type"), ==, "start-round");
  g_assert_cmpint (last_number (f, "round"), ==, 2);
  click (bar, "Sit Out");
  g_assert_true (asked_to_rest (f));

  say_tournament (f, "'organiser':1," BREAK "'round':2", "{'id':1},{'id':2,'resting':true}");
  g_assert_null (find (bar, says, "Start Now"));
  click (bar, "Take Part");
  g_assert_false (asked_to_rest (f));

  say_tournament (f, "'stage':'playing','round':4", "{'id':1,'table':1},{'id':2,'table':1}");
  g_assert_nonnull (find (bar, says, "Go to Table"));
  g_assert_null (find (bar, says, "Sit Out"));
  close_page (bar);
}

static void
test_who_plays (Fixture *f, gconstpointer data)
{
  GtkMenuButton *button;
  GtkWidget *bar, *kim;

  say (f, KIM);
  say_tournament (f, BREAK "'round':1", "{'id':1},{'id':2},{'id':3}");
  bar = present (kex_tournament_bar_new (f->party, TRUE), 360);
  g_assert_nonnull (find (bar, says, "Kim: "));
  g_assert_null (find (bar, says, "Sit Out"));

  button = GTK_MENU_BUTTON (find_labelled (bar, "Who Plays", GTK_TYPE_MENU_BUTTON));
  gtk_menu_button_popup (button);
  kim = gtk_widget_get_last_child (gtk_popover_get_child (gtk_menu_button_get_popover (button)));
  gtk_check_button_set_active (GTK_CHECK_BUTTON (kim), FALSE);
  g_assert_true (asked_to_rest (f));
  g_assert_cmpint (last_number (f, "person"), ==, 1);
  gtk_menu_button_popdown (button);
  close_page (bar);
}

static void
test_card (Fixture *f, gconstpointer data)
{
  static const char standings[] = "{'id':1,'points':2},{'id':2}";
  g_autoptr (KexPartyColors) colors =
      kex_party_colors_new (kex_settings_get_default (), f->party, FALSE);
  GtkWidget *card;

  say_tournament (f, "'organiser':1,'stage':'playing','round':1", standings);
  card = present (kex_tournament_card_new (f->party, colors, FALSE), 360);
  g_assert_null (find (card, says, "End "));

  say_tournament (f, ADA_ORGANISES "'stage':'playing','round':1", standings);
  click (card, "End Round");
  answer ("close");
  run_pending ();
  g_assert_cmpuint (f->requests->len, ==, 0);
  click (card, "End Round");
  answer ("confirm");
  g_assert_cmpstr (last_sent (f, "type"), ==, "end-round");
  click (card, "End Tournament");
  answer ("confirm");
  g_assert_cmpstr (last_sent (f, "type"), ==, "end-tournament");

  /* A question that the podium has overtaken must not put the podium away. */
  click (card, "End Tournament");
  say_tournament (f, ADA_ORGANISES "'stage':'over','round':1", standings);
  answer ("confirm");
  run_pending ();
  g_assert_cmpuint (f->requests->len, ==, 2);
  g_assert_nonnull (find (card, says, "Grace Hopper Wins the Tournament"));
  click (card, "Put Away");
  g_assert_cmpstr (last_sent (f, "type"), ==, "end-tournament");
  g_assert_cmpuint (f->requests->len, ==, 3);
  close_page (card);
}

int
main (int argc, char **argv)
{
  g_autoptr (KexProfile) profile = init_window_test (&argc, &argv);

#define ADD(path, test) g_test_add ("/tournament/" path, Fixture, NULL, set_up, test, tear_down)
  ADD ("dialog", test_dialog);
  ADD ("bar", test_bar);
  ADD ("who-plays", test_who_plays);
  ADD ("card", test_card);
  return g_test_run ();
}
