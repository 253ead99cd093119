package org.notesight.companion;

import android.Manifest;
import android.bluetooth.BluetoothAdapter;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.net.Uri;
import android.os.Bundle;
import android.provider.Settings;
import android.text.TextUtils;
import android.view.KeyEvent;
import android.view.View;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.widget.TextView;
import org.notesight.companion.core.Display;
import org.notesight.companion.core.Notice;
import org.notesight.companion.core.State;

/** The one screen: the big button, the command as heard, the answer and the total. */
public final class MainActivity extends BoundActivity {
  private static final int FIRST_ASK = 1;
  private static final int ASK_AGAIN = 2;

  private boolean holdingKey;

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setContentView(R.layout.main);
    View button = findViewById(R.id.button);
    button.setOnClickListener(_ -> press());
    button.setOnLongClickListener(_ -> read());
    button.setAccessibilityDelegate(
        new View.AccessibilityDelegate() {
          @Override
          public void onInitializeAccessibilityNodeInfo(View host, AccessibilityNodeInfo node) {
            super.onInitializeAccessibilityNodeInfo(host, node);
            node.addAction(
                new AccessibilityAction(
                    AccessibilityNodeInfo.ACTION_LONG_CLICK, getString(R.string.read_action)));
          }
        });
    findViewById(R.id.yes).setOnClickListener(_ -> answer("yes"));
    findViewById(R.id.no).setOnClickListener(_ -> answer("no"));
    findViewById(R.id.settings)
        .setOnClickListener(_ -> startActivity(new Intent(this, SettingsActivity.class)));
  }

  @Override
  void show(Display display) {
    String advice = display.advice;
    if (advice.isEmpty() && display.problem != null)
      advice = AndroidPhone.words(this, display.problem);
    String face = advice.isEmpty() ? getString(R.string.face) : advice;
    set(R.id.face, display.listening ? getString(R.string.listening) : face, null);
    findViewById(R.id.face).setActivated(display.listening);
    // The face is hidden from TalkBack, so that the button keeps one label. Its words are read
    // here.
    String spoken = (display.answer + "\n" + advice).trim();
    set(R.id.answer, display.answer, spoken.isEmpty() ? getString(R.string.no_answer_yet) : spoken);
    set(
        R.id.heard,
        display.heard,
        display.heard.isEmpty() ? null : getString(R.string.i_heard) + " " + display.heard);
    findViewById(R.id.heard).setVisibility(display.heard.isEmpty() ? View.INVISIBLE : View.VISIBLE);
    String mode = describe(display.state);
    set(R.id.total, mode, null);
    findViewById(R.id.total).setVisibility(mode.isEmpty() ? View.GONE : View.VISIBLE);
    findViewById(R.id.choice).setVisibility(display.question ? View.VISIBLE : View.GONE);
  }

  /** What the glasses are doing. A total is never shown without its doubts. */
  private String describe(State state) {
    String count =
        state.total.isEmpty()
            ? getString(R.string.counting)
            : getString(R.string.total, state.total);
    return switch (state.mode) {
      case "counting" ->
          state.doubts == 0 ? count : getString(R.string.with_doubts, count, state.doubts);
      case "reading" -> getString(R.string.reading);
      case "finding" -> getString(R.string.finding);
      case "paying" -> getString(R.string.paying);
      default -> "";
    };
  }

  private void answer(String words) {
    if (service != null) service.companion.command(words);
  }

  /** While the phone is speaking, the volume keys set the volume. */
  @Override
  public boolean onKeyDown(int code, KeyEvent event) {
    if (!isVolumeKey(code) || service == null || !service.preferences.isOn(Preferences.VOLUME_KEYS))
      return super.onKeyDown(code, event);
    if (event.getRepeatCount() > 0) return holdingKey;
    holdingKey = !service.companion.speaking();
    if (holdingKey) event.startTracking();
    return holdingKey;
  }

  @Override
  public boolean onKeyLongPress(int code, KeyEvent event) {
    return isVolumeKey(code) ? read() : super.onKeyLongPress(code, event);
  }

  @Override
  public boolean onKeyUp(int code, KeyEvent event) {
    if (!isVolumeKey(code) || !holdingKey) return super.onKeyUp(code, event);
    holdingKey = false;
    if (!event.isCanceled()) press();
    return true;
  }

  @Override
  public void onRequestPermissionsResult(int request, String[] names, int[] results) {
    if (service == null || names.length == 0) return;
    if (results[0] == PackageManager.PERMISSION_GRANTED) {
      service.resume();
      if (names[0].equals(Manifest.permission.RECORD_AUDIO))
        service.companion.tell(Notice.MICROPHONE_ALLOWED);
    } else if (request == FIRST_ASK && !shouldShowRequestPermissionRationale(names[0])) {
      // Android no longer asks, so only its settings can grant this.
      explainAndOpen(
          Notice.ALLOW_IN_SETTINGS,
          new Intent(
              Settings.ACTION_APPLICATION_DETAILS_SETTINGS,
              Uri.fromParts("package", getPackageName(), null)));
    } else {
      service.companion.press();
    }
  }

  /** Listens, or takes the next step towards being able to. */
  private void press() {
    if (service == null) return;
    Notice problem = service.companion.display().problem;
    if (problem == Notice.BLUETOOTH_DENIED) {
      ask(Permissions.forBluetooth());
    } else if (problem == Notice.BLUETOOTH_OFF || problem == Notice.FLIGHT_MODE) {
      service.companion.quiet();
      open(new Intent(BluetoothAdapter.ACTION_REQUEST_ENABLE));
    } else if (problem == Notice.UNPAIRED) {
      pair();
    } else if (problem == null && !Permissions.microphone(this)) {
      ask(Manifest.permission.RECORD_AUDIO);
    } else {
      service.companion.press();
    }
  }

  private boolean read() {
    if (service != null) service.companion.read();
    return true;
  }

  private void ask(String... names) {
    service.companion.quiet();
    requestPermissions(
        names, shouldShowRequestPermissionRationale(names[0]) ? ASK_AGAIN : FIRST_ASK);
  }

  /** TalkBack reads out a change to the view that it is on, which the app has just said itself. */
  private void set(int id, String text, String description) {
    TextView view = findViewById(id);
    if (TextUtils.equals(view.getText(), text)
        && TextUtils.equals(view.getContentDescription(), description)) return;
    view.performAccessibilityAction(AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS, null);
    view.setText(text);
    view.setContentDescription(description);
  }

  private static boolean isVolumeKey(int code) {
    return code == KeyEvent.KEYCODE_VOLUME_UP || code == KeyEvent.KEYCODE_VOLUME_DOWN;
  }
}
