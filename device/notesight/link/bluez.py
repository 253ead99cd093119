"""The two objects that BlueZ calls over D-Bus. dbus-fast takes the types from their annotations."""
# ruff: noqa: F722, F821
# mypy: ignore-errors

from typing import Protocol

from dbus_fast import DBusError
from dbus_fast.service import ServiceInterface, method

SERIAL_PORT = "00001101-0000-1000-8000-00805f9b34fb"


class Gate(Protocol):
    async def may_pair(self, device: str, passkey: int | None) -> bool: ...
    async def may_connect(self, device: str) -> bool: ...
    async def connected(self, device: str, descriptor: int) -> bool: ...
    def disconnect(self, device: str) -> None: ...
    def cancel(self) -> None: ...


def _require(allowed: bool) -> None:
    if not allowed:
        raise DBusError("org.bluez.Error.Rejected", "not allowed")


class Agent(ServiceInterface):
    """Phones too old for secure pairing ask for a PIN, and are refused."""

    def __init__(self, gate: Gate) -> None:
        super().__init__("org.bluez.Agent1")
        self._gate = gate

    @method()
    async def RequestConfirmation(self, device: "o", passkey: "u"):
        _require(await self._gate.may_pair(device, passkey))

    @method()
    async def RequestAuthorization(self, device: "o"):
        _require(await self._gate.may_pair(device, None))

    @method()
    async def AuthorizeService(self, device: "o", uuid: "s"):
        _require(uuid == SERIAL_PORT and await self._gate.may_connect(device))

    @method()
    def RequestPinCode(self, device: "o") -> "s":
        _require(False)

    @method()
    def RequestPasskey(self, device: "o") -> "u":
        _require(False)

    @method()
    def Cancel(self):
        self._gate.cancel()

    @method()
    def Release(self):
        self._gate.cancel()


class Profile(ServiceInterface):
    def __init__(self, gate: Gate) -> None:
        super().__init__("org.bluez.Profile1")
        self._gate = gate

    @method()
    async def NewConnection(self, device: "o", descriptor: "h", properties: "a{sv}"):
        _require(await self._gate.connected(device, descriptor))

    @method()
    def RequestDisconnection(self, device: "o"):
        self._gate.disconnect(device)
