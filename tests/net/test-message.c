#include "core/kex-limits.h"
#include "net/kex-message.h"

static JsonObject *
decode_value (const char *value)
{
  g_autofree char *line = g_strdup_printf ("{\"type\":\"t\",\"v\":%s}", value);
  g_autofree char *unterminated = g_memdup2 (line, strlen (line));

  return kex_message_decode (unterminated, strlen (line), NULL);
}

static void
test_round_trip (void)
{
  static const char *const cases[][2] = {
    { "[1,-2,true,false,null,{},[],\"\",{\"b\":0.5,\"a\":[[]]}]" },
    { "-9223372036854775808" },
    { "\"\\\"\\\\\\n\\u001f<é夜🎲>\"" },
    { " [ 1 ,\t2 ]\r", "[1,2]" },
    { "\"\\/\\t\\u00E9\\ud83c\\udfb2\"", "\"/\\u0009é🎲\"" },
    { "\"\\ud800\\u0041\\udc00\\ud800\"", "\"\uFFFDA\uFFFD\uFFFD\"" },
    { "1E+2", "100" },
    { "100000000000000000000", "1e+20" },
    { "{\"a\":1,\"a\":2}", "{\"a\":2}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonObject) message = decode_value (cases[i][0]);
      g_autoptr (GBytes) line = kex_message_encode (message);
      g_autofree char *text = g_strndup (g_bytes_get_data (line, NULL), g_bytes_get_size (line));
      g_autofree char *expected =
          g_strdup_printf ("{\"type\":\"t\",\"v\":%s}\n", cases[i][cases[i][1] != NULL]);

      g_assert_cmpstr (text, ==, expected);
    }
}

static void
test_malformed (void)
{
  static const char *const values[] = {
    "",      "[1,]", "[,1]",    "[1 2]",     "{\"a\"}",     "{\"a\":1,}", "{a:1}",    "'a'",
    "/**/1", "01",   "1.",      "-",         "+1",          "1e",         "1e999",    "tru",
    "\"a",   "\"\\", "\"\\x\"", "\"\\u12\"", "\"\\u0000\"", "\"\t\"",     "\"\xFF\"", "1}{",
  };
  static const char *const lines[] = {
    "", "\n", "[]", "1", "{}", "{\"type\":1}", "{\"type\":\"t\""
  };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_assert_null (decode_value (values[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (kex_message_decode (lines[i], strlen (lines[i]), &error));
      g_assert_error (error, KEX_NET_ERROR, KEX_NET_ERROR_MALFORMED);
    }
  g_assert_null (kex_message_decode ("{\"type\":\"t\"}\0", 13, NULL));
}

static gboolean
accepts (const char *value)
{
  g_autoptr (JsonObject) message = decode_value (value);

  return message != NULL;
}

static gboolean
accepts_arrays_nested (gsize depth)
{
  g_autofree char *value = g_strnfill (2 * depth, ']');

  memset (value, '[', depth);
  return accepts (value);
}

static gboolean
accepts_members (guint count)
{
  g_autoptr (GString) value = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (value, "%c\"%u\":0", i == 0 ? '{' : ',', i);
  return accepts (g_string_append_c (value, '}')->str);
}

static void
test_limits (void)
{
  g_autofree char *long_line = g_strnfill (KEX_MAX_MESSAGE_BYTES + 1, ' ');
  g_autoptr (GError) error = NULL;

  g_assert_true (accepts_arrays_nested (KEX_MAX_MESSAGE_DEPTH - 1));
  g_assert_false (accepts_arrays_nested (KEX_MAX_MESSAGE_DEPTH));
  g_assert_false (accepts_arrays_nested (400000));
  g_assert_true (accepts_members (KEX_MAX_OBJECT_MEMBERS));
  g_assert_false (accepts_members (KEX_MAX_OBJECT_MEMBERS + 1));
  g_assert_null (kex_message_decode (long_line, strlen (long_line), &error));
  g_assert_error (error, KEX_NET_ERROR, KEX_NET_ERROR_TOO_LONG);
}

static void
test_getters (void)
{
  static const char *const values[] = { "\"s\"", "7", "true", "[]", "{}", "null", "7.5" };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *wrapped = g_strdup_printf ("[%s]", values[i]);
      g_autoptr (JsonObject) message = decode_value (values[i]);
      g_autoptr (JsonObject) holder = decode_value (wrapped);
      JsonArray *array = kex_message_get_array (holder, "v");

      g_assert_cmpstr (kex_message_get_string (message, "v", "-"), ==, i == 0 ? "s" : "-");
      g_assert_cmpint (kex_message_get_int (message, "v", -1), ==, i == 1 ? 7 : -1);
      g_assert_cmpint (kex_message_get_bool (message, "v", FALSE), ==, i == 2);
      g_assert_cmpint (kex_message_get_array (message, "v") != NULL, ==, i == 3);
      g_assert_cmpint (kex_message_get_object (message, "v") != NULL, ==, i == 4);
      g_assert_cmpstr (kex_array_get_string (array, 0, "-"), ==, i == 0 ? "s" : "-");
      g_assert_cmpint (kex_array_get_int (array, 0, -1), ==, i == 1 ? 7 : -1);
      g_assert_cmpint (kex_array_get_object (array, 0) != NULL, ==, i == 4);
      g_assert_null (kex_array_get_object (array, 1));
    }
  g_assert_cmpint (kex_message_get_int (NULL, "v", -1), ==, -1);
  g_assert_cmpint (kex_array_get_int (NULL, 0, -1), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/message/round-trip", test_round_trip);
  g_test_add_func ("/message/malformed", test_malformed);
  g_test_add_func ("/message/limits", test_limits);
  g_test_add_func ("/message/getters", test_getters);
  return g_test_run ();
}
