"""Firefox and WebKit as Debian builds them, driven by Selenium: Playwright needs its own builds."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.browser.visitor import LAPTOP
from tests.programs import program


@contextmanager
def firefox(folder):
    """Yields the driver. Downloads arrive in `folder`."""
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "es-ES")
    options.set_preference("browser.download.folderList", 2)  # the folder named next
    options.set_preference("browser.download.dir", str(folder))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        driver.set_window_size(*LAPTOP)
        yield driver


@contextmanager
def _screen():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{process.stdout.readline().strip()}"
        finally:
            process.terminate()


@contextmanager
def webkit(folder):
    """As `firefox`. It has no headless mode, and saves downloads in its home folder."""
    options = webdriver.WebKitGTKOptions()
    builds = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = program("MiniBrowser", *builds)
    options.add_argument("--automation")
    path = program("WebKitWebDriver")
    with _screen() as display:
        env = {**os.environ, "DISPLAY": display, "HOME": str(folder), "XDG_CONFIG_HOME": ""}
        env["LANGUAGE"] = "es_ES"
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(path, env=env)) as driver:
            driver.set_window_size(*LAPTOP)
            yield driver
