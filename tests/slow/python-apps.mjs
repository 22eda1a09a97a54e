// Django and JupyterLab from PyPI, each on a free loopback port and in a scratch folder.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const VENV = join(import.meta.dirname, "../../target/python-apps");
const PYTHON = join(VENV, "bin/python");

const DJANGO_FILES = {
  "settings.py": `SECRET_KEY, DEBUG, ROOT_URLCONF, STATIC_URL = "test", True, "urls", "/static/"
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
contrib = "django.contrib."
INSTALLED_APPS = [contrib + app for app in "admin auth contenttypes sessions messages staticfiles".split()] + ["shop"]
MIDDLEWARE = [contrib + name for name in ["sessions.middleware.SessionMiddleware",
    "auth.middleware.AuthenticationMiddleware", "messages.middleware.MessageMiddleware"]]
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True, "OPTIONS": {
    "context_processors": ["django.template.context_processors.request", contrib + "auth.context_processors.auth",
        contrib + "messages.context_processors.messages"]}}]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "shop.db"}}`,
  "urls.py": `from django.contrib import admin
from django.urls import path
from shop.models import Tea
admin.site.register(Tea, list_display=["name", "price"], list_editable=["price"])
urlpatterns = [path("admin/", admin.site.urls)]`,
  "shop/models.py": `from django.db import models
class Tea(models.Model):
    name = models.CharField(max_length=40)
    price = models.IntegerField(default=0)
    def __str__(self): return self.name`,
};

function install() {
  if (existsSync(join(VENV, "bin/jupyter-lab"))) return;
  execFileSync("python3", ["-m", "venv", VENV]);
  execFileSync(PYTHON, ["-m", "pip", "install", "--disable-pip-version-check", "django~=5.2", "jupyterlab~=4.4"]);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs Python in a scratch folder that holds `files`, until the test ends. */
async function prepare(context, files, variables = {}) {
  install();
  const cwd = await mkdtemp(join(tmpdir(), "sidebar-browser-test-"));
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(cwd, name)), { recursive: true });
    await writeFile(join(cwd, name), text);
  }
  const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...variables } };
  const serve = async (argumentsFor) => {
    const port = await freePort();
    const server = spawn(PYTHON, argumentsFor(port), { ...options, stdio: "ignore" });
    const exited = once(server, "exit");
    context.after(async () => {
      server.kill();
      await exited;
      await rm(cwd, { recursive: true, force: true });
    });
    const origin = `http://127.0.0.1:${port}`;
    while (server.exitCode === null && !(await fetch(origin).catch(() => false))) await sleep(100);
    return origin;
  };
  return { cwd, serve, run: (...args) => String(execFileSync(PYTHON, args, options)) };
}

export async function startDjango(context) {
  const password = "Oolong-7-wakes-owls";
  const variables = { DJANGO_SETTINGS_MODULE: "settings", DJANGO_SUPERUSER_PASSWORD: password };
  const { run, serve } = await prepare(context, DJANGO_FILES, variables);
  run("-m", "django", "migrate", "--run-syncdb");
  run("-m", "django", "createsuperuser", "--noinput", "--username=mei", "--email=mei@tea.test");
  const origin = await serve((port) => ["-m", "django", "runserver", "--noreload", `127.0.0.1:${port}`]);
  const query = `import sqlite3\nfor row in sqlite3.connect("shop.db").execute("select name, price from shop_tea"): print(*row)`;
  return { origin, password, teas: () => run("-c", query).trim().split("\n") };
}

export async function startJupyter(context) {
  const { cwd, serve } = await prepare(context, {});
  const offline = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
  ];
  const local = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--IdentityProvider.token="];
  const origin = await serve((port) => ["-m", "jupyterlab", `--port=${port}`, ...local, ...offline]);
  return { origin, read: (name) => readFile(join(cwd, name), "utf8") };
}
