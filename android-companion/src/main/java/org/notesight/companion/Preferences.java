package org.notesight.companion;

import android.content.Context;
import android.content.SharedPreferences;
import org.notesight.companion.core.Phone;

/** All that the app stores: three choices, each on by default, and the address of the glasses. */
final class Preferences implements Phone.Choices {
  static final String PHONE_SPEAKS = "phone_speaks";
  static final String PHONE_RECOGNIZES = "phone_recognizes";
  static final String VOLUME_KEYS = "volume_keys";
  private static final String GLASSES = "glasses";

  private final SharedPreferences stored;

  Preferences(Context context) {
    stored = context.getSharedPreferences("settings-v1", Context.MODE_PRIVATE);
  }

  boolean isOn(String choice) {
    return stored.getBoolean(choice, true);
  }

  void set(String choice, boolean on) {
    stored.edit().putBoolean(choice, on).apply();
  }

  String glasses() {
    return stored.getString(GLASSES, "");
  }

  void rememberGlasses(String address) {
    stored.edit().putString(GLASSES, address).apply();
  }

  @Override
  public boolean phoneSpeaks() {
    return isOn(PHONE_SPEAKS);
  }

  @Override
  public boolean phoneRecognizes() {
    return isOn(PHONE_RECOGNIZES);
  }
}
