"""Which sound card "auto" means."""

from pathlib import Path

CARDS = Path("/proc/asound")


def alsa_device(setting: str, service: bool, capture: bool = False) -> str:
    """By hand, ALSA's default. As a service there is no desktop to choose: USB audio, or else the jack, but not HDMI.

    Chosen once, at start-up, so that amounts never move from a lost earpiece to another output.
    """
    if setting != "auto":
        return setting
    cards = [card for card in sorted(CARDS.glob("card[0-9]*")) if any(card.glob("pcm*c" if capture else "pcm*p"))]
    names = {card: (card / "id").read_text().strip() for card in cards} if service else {}
    usb = [card for card in names if (card / "usbid").exists()]
    # A headset's microphone comes before a webcam's.
    usb.sort(key=lambda card: not any(card.glob("pcm*p")))
    others = [card for card, name in names.items() if "hdmi" not in name.lower()]
    return next((f"plughw:CARD={names[card]}" for card in usb + others), "default")
