package org.notesight.companion;

import static org.junit.Assert.fail;
import static org.robolectric.Shadows.shadowOf;

import android.Manifest.permission;
import android.app.Application;
import android.bluetooth.BluetoothAdapter;
import android.bluetooth.BluetoothDevice;
import android.content.ComponentName;
import android.content.IntentFilter;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.Looper;
import android.os.SystemClock;
import android.speech.RecognitionService;
import android.speech.SpeechRecognizer;
import android.speech.tts.TextToSpeech;
import android.view.MotionEvent;
import android.view.View;
import android.widget.TextView;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.After;
import org.junit.Before;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.android.controller.ServiceController;
import org.robolectric.shadows.ShadowSpeechRecognizer;
import org.robolectric.shadows.ShadowTextToSpeech;

/** The real activity and service, on a phone that has allowed everything and is paired. */
@RunWith(RobolectricTestRunner.class)
public abstract class App {
  static final String ADDRESS = "00:11:22:33:44:55";

  final Application app = RuntimeEnvironment.getApplication();
  final BluetoothAdapter adapter = BluetoothAdapter.getDefaultAdapter();
  ScriptedGlasses glasses;
  ServiceController<LinkService> service;
  ActivityController<MainActivity> main;

  @Before
  public void preparePhone() throws IOException {
    glasses = new ScriptedGlasses();
    shadowOf(app)
        .grantPermissions(
            permission.BLUETOOTH_CONNECT, permission.BLUETOOTH_SCAN, permission.RECORD_AUDIO);
    shadowOf(app).setUnbindServiceCallsOnServiceDisconnected(false);
    shadowOf(adapter).setState(BluetoothAdapter.STATE_ON);
    shadowOf(adapter)
        .setBondedDevices(Set.of(device("00:00:00:00:00:01", "Car"), device(ADDRESS, "NoteSight")));
    app.getSystemService(AudioManager.class).setStreamVolume(AudioManager.STREAM_MUSIC, 5, 0);
    ShadowTextToSpeech.addLanguageAvailability(Locale.US);
    ShadowTextToSpeech.addLanguageAvailability(Locale.GERMANY);
  }

  @After
  public void switchOff() throws IOException {
    if (service != null) service.destroy();
    glasses.close();
  }

  BluetoothDevice device(String address, String name) {
    BluetoothDevice device = adapter.getRemoteDevice(address);
    shadowOf(device).setName(name);
    return device;
  }

  void installRecognizer() {
    ComponentName name = new ComponentName("recognizer", "Recognizer");
    shadowOf(app.getPackageManager()).addServiceIfNotPresent(name);
    shadowOf(app.getPackageManager())
        .addIntentFilterForService(name, new IntentFilter(RecognitionService.SERVICE_INTERFACE));
  }

  void createService() {
    service = Robolectric.buildService(LinkService.class).create();
    shadowOf(app)
        .setComponentNameAndServiceForBindService(
            new ComponentName(app, LinkService.class), service.get().onBind(null));
    speech().getOnInitListener().onInit(TextToSpeech.SUCCESS);
  }

  void launch() {
    createService();
    main = Robolectric.buildActivity(MainActivity.class).setup();
  }

  void connect() {
    launch();
    awaitSaid(R.string.connected);
  }

  /** Android's clock moves no faster than the real one, which the sockets are on. */
  void await(String what, BooleanSupplier condition) {
    for (int tries = 0; !condition.getAsBoolean(); tries++) {
      if (tries == 3_000)
        fail("waited for " + what + ", and heard " + speech().getSpokenTextList());
      LockSupport.parkNanos(10_000_000);
      pass(10);
    }
  }

  void awaitSaid(int words) {
    awaitSaid(app.getString(words));
  }

  void awaitSaid(String words) {
    await(
        words,
        () -> words.equals(speech().getLastSpokenText()) && !service.get().companion.speaking());
    speech().clearLastSpokenText();
  }

  void awaitSent(String part) {
    await(part, () -> glasses.count(part) > 0);
    glasses.received.clear();
  }

  void awaitShown(int id, String text) {
    await(text, () -> text(id).equals(text) && view(id).isShown());
  }

  ShadowSpeechRecognizer awaitRecognizer() {
    await(
        "the recogniser",
        () -> {
          SpeechRecognizer latest = ShadowSpeechRecognizer.getLatestSpeechRecognizer();
          return latest != null && !shadowOf(latest).isDestroyed();
        });
    pass(0);
    return shadowOf(ShadowSpeechRecognizer.getLatestSpeechRecognizer());
  }

  void speak(String words) {
    Bundle results = new Bundle();
    results.putStringArrayList(
        SpeechRecognizer.RESULTS_RECOGNITION, new ArrayList<>(List.of(words)));
    awaitRecognizer().triggerOnResults(results);
  }

  /** A finger in the middle of the screen. */
  void touch(long ms) {
    View screen = main.get().getWindow().getDecorView();
    long start = SystemClock.uptimeMillis();
    float x = screen.getWidth() / 2f;
    float y = screen.getHeight() / 2f;
    screen.dispatchTouchEvent(MotionEvent.obtain(start, start, MotionEvent.ACTION_DOWN, x, y, 0));
    pass(ms);
    screen.dispatchTouchEvent(
        MotionEvent.obtain(start, start + ms, MotionEvent.ACTION_UP, x, y, 0));
    pass(0);
  }

  void tap() {
    touch(50);
  }

  void hold() {
    touch(700);
  }

  void pass(long ms) {
    shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(ms));
  }

  View view(int id) {
    return main.get().findViewById(id);
  }

  String text(int id) {
    return ((TextView) view(id)).getText().toString();
  }

  ShadowTextToSpeech speech() {
    return shadowOf(ShadowTextToSpeech.getLastTextToSpeechInstance());
  }
}
