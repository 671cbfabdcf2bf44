/* Boards in a real window: what they show while a move is still being played. */

#include "games/kex-games.h"
#include "support/wait.h"
#include "ui/boards/kex-ball.h"
#include "ui/boards/kex-board-private.h"

#include <adwaita.h>

#define SYMBOL_SIDE 24

static KexMatch *
match_after (const char *game, const char *variant, const char *log)
{
  KexSetup setup;

  g_assert_true (kex_setup_init (&setup, kex_games_find (game), variant, 2, NULL));
  return kex_match_new_from_log (&setup, log, NULL);
}

static void
keep_move (GPtrArray *moves, const char *move)
{
  g_ptr_array_add (moves, g_strdup (move));
}

static KexBoard *
present_board (const KexMatch *match, GPtrArray *moves)
{
  KexBoard *board = kex_board_new (kex_match_get_game (match));
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", board, NULL);

  kex_board_show (board, match, FALSE);
  g_signal_connect_swapped (board, "move-chosen", G_CALLBACK (keep_move), moves);
  gtk_window_present (window);
  wait_until (gtk_widget_get_mapped (GTK_WIDGET (board)));
  return board;
}

static void
close_board (KexBoard *board)
{
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (board))));
  run_pending ();
}

static KexBoardCell *
get_cell (KexBoard *board, const char *square)
{
  return kex_board_grid_get_cell (kex_board_get_grid (board),
                                  KEX_SQUARE (square[0] - 'a', square[1] - '1'));
}

static void
activate (KexBoard *board, const char *square)
{
  g_signal_emit_by_name (get_cell (board, square), "activated");
}

static void
test_chain_is_not_given_away (void)
{
  g_autoptr (KexMatch) match = match_after ("kex", "3x3", "a1 b1");
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_free);
  KexBoard *board = present_board (match, moves);

  g_assert_true (kex_match_play (match, "a1", NULL, NULL));
  kex_board_show (board, match, TRUE);
  g_assert_true (kex_match_is_over (match) && kex_board_get_animating (board));
  g_assert_false (kex_match_is_over (kex_board_get_shown (board)));
  g_assert_cmpstr (kex_board_cell_get_label (get_cell (board, "b1")), ==,
                   "b1, one proton, Player 2");

  wait_until (kex_match_is_over (kex_board_get_shown (board)));
  g_assert_cmpstr (kex_board_cell_get_label (get_cell (board, "b1")), ==,
                   "b1, two protons, Player 1");
  close_board (board);
}

static void
test_click_during_a_chain_only_skips (void)
{
  g_autoptr (KexMatch) match = match_after ("kex", "4x4", "a1 d4");
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_free);
  KexBoard *board = present_board (match, moves);

  g_assert_true (kex_match_play (match, "a1", NULL, NULL));
  kex_board_show (board, match, TRUE);
  kex_board_set_active_seat (board, 2);
  activate (board, "c3");
  g_assert_false (kex_board_get_animating (board));
  g_assert_cmpuint (moves->len, ==, 0);

  for (guint i = 0; i < 10; i++)
    activate (board, "c3");
  g_assert_cmpuint (moves->len, ==, 1);
  close_board (board);
}

static void
test_overtaken_move_is_announced (void)
{
  g_autoptr (KexMatch) match = match_after ("kex", "4x4", "a1 d4");
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_free);
  KexBoard *board = present_board (match, moves);

  g_assert_true (kex_match_play (match, "a1", NULL, NULL)
                 && kex_match_play (match, "c3", NULL, NULL));
  kex_board_show (board, match, TRUE);
  wait_until (!kex_board_get_animating (board));
  gtk_test_accessible_assert_property (gtk_widget_get_last_child (GTK_WIDGET (board)),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Player 1, a1: 1 wave. Player 2, c3");
  close_board (board);
}

static gboolean
note_frame (GtkWidget *board, GdkFrameClock *clock, gpointer first_frame)
{
  *(gint64 *) first_frame = gdk_frame_clock_get_frame_time (clock);
  return G_SOURCE_REMOVE;
}

/* By the frames' own times, which a busy machine does not change. */
static void
test_slow_chain_spares_the_timer (void)
{
  g_autoptr (KexMatch) match = match_after ("kex", "4x4", "a1 d4");
  g_autoptr (GPtrArray) moves = g_ptr_array_new ();
  g_auto (KexTrace) trace = { 0 };
  KexBoard *board = present_board (match, moves);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (board));
  gint64 first_frame = 0;

  g_object_set (board, "speed", 0.25, NULL);
  kex_board_set_hurried (board, TRUE);
  g_assert_true (kex_match_play (match, "a1", &trace, NULL));
  kex_board_show (board, match, TRUE);
  gtk_widget_add_tick_callback (GTK_WIDGET (board), note_frame, &first_frame, NULL);
  wait_until (first_frame != 0);
  wait_until (!kex_board_get_animating (board)
              || gdk_frame_timings_get_frame_time (gdk_frame_clock_get_current_timings (clock))
                     > first_frame + (trace.show_ms + 1) * G_TIME_SPAN_MILLISECOND);
  g_assert_false (kex_board_get_animating (board));
  close_board (board);
}

static void
test_laser_hand (void)
{
  g_autoptr (KexMatch) match = match_after ("laser", "classic", "");
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_free);
  KexBoard *board = present_board (match, moves);

  kex_board_set_active_seat (board, 1);
  activate (board, "h2");
  gtk_widget_activate_action (GTK_WIDGET (board), "laser.turn", "b", TRUE);
  activate (board, "h3");
  g_assert_cmpuint (moves->len, ==, 0);

  /* No more than a quarter turn, however far the wheel goes. */
  for (guint i = 0; i < 5; i++)
    gtk_widget_activate_action (GTK_WIDGET (board), "laser.turn", "b", FALSE);
  gtk_widget_activate_action (GTK_WIDGET (board), "laser.fire", NULL);
  g_assert_cmpuint (moves->len, ==, 1);
  g_assert_cmpstr (moves->pdata[0], ==, "h2-");

  /* An undo or a timeout takes the piece out of the hand. */
  kex_board_set_active_seat (board, 1);
  activate (board, "d1");
  kex_board_set_active_seat (board, KEX_NO_SEAT);
  kex_board_set_active_seat (board, 1);
  activate (board, "d2");
  g_assert_cmpuint (moves->len, ==, 1);
  close_board (board);
}

static void
test_own_side_is_nearest (void)
{
  g_autoptr (KexMatch) match = match_after ("laser", "classic", "");
  g_autoptr (GPtrArray) moves = g_ptr_array_new ();
  KexBoard *board = present_board (match, moves);
  KexBoardGrid *grid = kex_board_get_grid (board);

  kex_board_set_own_seat (board, 2);
  g_assert_cmpfloat (kex_board_grid_locate (grid, 5, 7).y, ==, 7.5);
  kex_board_set_flipped (board, TRUE);
  g_assert_cmpfloat (kex_board_grid_locate (grid, 5, 7).y, ==, 0.5);
  close_board (board);
}

static void
draw_symbol (guint seat, guchar pixels[SYMBOL_SIDE * SYMBOL_SIDE])
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      pixels, CAIRO_FORMAT_A8, SYMBOL_SIDE, SYMBOL_SIDE, SYMBOL_SIDE);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, SYMBOL_SIDE / 2.0, SYMBOL_SIDE / 2.0);
  kex_path_symbol (cr, SYMBOL_SIDE / 2.5, seat);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_twelve_symbols_differ_without_color (void)
{
  guchar symbols[KEX_N_SHAPES][SYMBOL_SIDE * SYMBOL_SIDE] = { 0 };

  for (guint i = 0; i < KEX_N_SHAPES; i++)
    {
      draw_symbol (i + 1, symbols[i]);
      for (guint j = 0; j < i; j++)
        {
          guint different = 0;

          for (gsize pixel = 0; pixel < sizeof symbols[i]; pixel++)
            different += ABS (symbols[i][pixel] - symbols[j][pixel]) > 128;
          g_assert_cmpuint (different, >, 30);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/board/chain-is-not-given-away", test_chain_is_not_given_away);
  g_test_add_func ("/board/click-during-a-chain-only-skips", test_click_during_a_chain_only_skips);
  g_test_add_func ("/board/overtaken-move-is-announced", test_overtaken_move_is_announced);
  g_test_add_func ("/board/slow-chain-spares-the-timer", test_slow_chain_spares_the_timer);
  g_test_add_func ("/board/laser-hand", test_laser_hand);
  g_test_add_func ("/board/own-side-is-nearest", test_own_side_is_nearest);
  g_test_add_func ("/board/twelve-symbols", test_twelve_symbols_differ_without_color);
  return g_test_run ();
}
