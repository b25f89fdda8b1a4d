// The review queue. queue_page.py embeds the data. Input is only ever assigned to textContent.

const PAGE_SIZE = 50;
const MAX_AUTHOR_SUGGESTIONS = 500;
const LABEL_BY_CODE = { k: "keep", r: "remove" };
const CONTROL_CHARACTERS = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

const getElement = (id) => document.getElementById(id);
const formatNumber = (number) => number.toLocaleString("en");
const formatCount = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
const foldText = (text) => text.normalize("NFKC").toLowerCase();
const escapeControls = (text) =>
  text.replace(CONTROL_CHARACTERS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

function createElement(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: escapeControls(text) });
}

const summary = JSON.parse(getElement("summary").textContent);
const posts = [...document.querySelectorAll("[data-posts]")].flatMap((element) => {
  element.remove();
  return JSON.parse(element.textContent);
});
const authorPostCounts = new Map(summary.authorPostCounts);
const queuedPosts = posts.filter((post) => post.action !== "allow");
const form = getElement("filters");
const undoStack = [];
const state = { view: "posts", matches: [], authors: [], index: 0, page: 0, hasUnsavedDecisions: false };
let labels = new Map(); // post id -> "keep" or "remove"

// Storage. Decisions are sharded by the first character of the post id, and a shard is reread before each write, so
// that a write is small and two tabs do not overwrite each other.

const storagePrefix = `hf-abuse:${summary.id}:`;

function accessStorage(callback) {
  try {
    callback();
    return true;
  } catch {
    getElement("storage-warning").hidden = false;
    return false;
  }
}

function loadLabels() {
  accessStorage(() => {
    const shards = Object.entries(localStorage).filter(([key]) => key.startsWith(storagePrefix));
    const entries = shards.flatMap(([, shard]) => Object.entries(JSON.parse(shard)));
    labels = new Map(entries.map(([id, code]) => [id, LABEL_BY_CODE[code]]));
  });
}

function saveLabel(post, label) {
  label ? labels.set(post.id, label) : labels.delete(post.id);
  const key = storagePrefix + post.id[0];
  const isSaved = accessStorage(() => {
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), [post.id]: label?.[0] }));
  });
  state.hasUnsavedDecisions ||= !isSaved;
}

function savePosition() {
  const position = { filters: getFilters(), postId: state.matches[state.index]?.id };
  accessStorage(() => sessionStorage.setItem(storagePrefix, JSON.stringify(position)));
}

function restorePosition() {
  let position;
  accessStorage(() => (position = JSON.parse(sessionStorage.getItem(storagePrefix))));
  if (position) setFilters(position.filters);
  else setFilters({ action: queuedPosts.length ? "queued" : "" });
  const index = state.matches.findIndex((post) => post.id === position?.postId);
  const currentIndex = index >= 0 ? index : Math.max(findUndecidedIndex(0), 0);
  selectPost(currentIndex, { moveFocus: currentIndex > 0 });
}

// Filters

const getFilters = () => Object.fromEntries(new FormData(form));
const getReasonKeys = (post) => post.reasons.map((reason) => reason.split(": ")[0]);
const getOutputs = (post) => (post.outputNames ??= new Set([...post.outputs.map(([name]) => name), ...getReasonKeys(post)]));
const getSearchText = (post) => (post.searchText ??= foldText([post.text, ...post.fields, ...post.reasons].join("\n")));

function setFilters(filters) {
  for (const [name, value] of Object.entries(filters)) form.elements[name].value = value;
  applyFilters();
}

function applyFilters() {
  const { search, action, output, author, decision } = getFilters();
  const terms = foldText(search).split(/\s+/).filter(Boolean);
  const isExactAuthor = authorPostCounts.has(author);
  const authorPart = foldText(author);
  state.matches = (action === "queued" ? queuedPosts : posts).filter(
    (post) =>
      (!action || action === "queued" || post.action === action) &&
      (!output || getOutputs(post).has(output)) &&
      (!author || (isExactAuthor ? post.author === author : foldText(post.author).includes(authorPart))) &&
      (!decision || (labels.get(post.id) ?? "undecided") === decision) &&
      terms.every((term) => getSearchText(post).includes(term)),
  );
  getElement("reset").hidden = !(search || output || author || decision) && action === "queued";
  for (const button of document.querySelectorAll("[data-action]")) {
    button.ariaPressed = button.dataset.action === action;
  }
  showView(state.view);
  savePosition();
}

function summarizeAuthors(selectedPosts) {
  const groups = Map.groupBy(selectedPosts, (post) => post.author);
  return Array.from(groups, ([name, ownPosts]) => ({
    name,
    posts: ownPosts,
    blockCount: ownPosts.filter((post) => post.action === "block").length,
    reviewCount: ownPosts.filter((post) => post.action === "review").length,
  })).sort((a, b) => b.blockCount + b.reviewCount - a.blockCount - a.reviewCount || b.blockCount - a.blockCount);
}

// Rendering

function showView(view) {
  Object.assign(state, { view, index: 0, page: 0, authors: view === "authors" ? summarizeAuthors(state.matches) : [] });
  for (const button of document.querySelectorAll("[data-view]")) {
    button.ariaPressed = button.dataset.view === view;
    getElement(button.dataset.view).hidden = button.dataset.view !== view;
  }
  const authorCount = view === "authors" ? ` by ${formatCount(state.authors.length, "author")}` : "";
  getElement("result-count").textContent = state.matches.length
    ? `${formatCount(state.matches.length, "post")}${authorCount}, worst first.`
    : "No post matches.";
  renderPage();
}

function getPageCount() {
  return Math.ceil((state.view === "posts" ? state.matches : state.authors).length / PAGE_SIZE);
}

function renderPage() {
  const start = state.page * PAGE_SIZE;
  if (state.view === "posts") {
    const elements = state.matches.slice(start, start + PAGE_SIZE).map((post, index) => renderPost(post, start + index));
    getElement("posts").replaceChildren(...elements);
    for (const mark of document.querySelectorAll(".text mark:first-of-type")) {
      mark.parentElement.scrollTop = mark.offsetTop - mark.parentElement.clientHeight / 2; // in a long post
    }
  } else {
    getElement("authors").tBodies[0].replaceChildren(...state.authors.slice(start, start + PAGE_SIZE).map(renderAuthor));
  }
  const pageCount = getPageCount();
  getElement("pages").hidden = pageCount < 2;
  getElement("page-count").textContent = `of ${formatNumber(pageCount)}`;
  Object.assign(getElement("page-number"), { value: state.page + 1, max: pageCount });
  getElement("previous-page").disabled = state.page === 0;
  getElement("next-page").disabled = state.page >= pageCount - 1;
  renderDecisions();
}

function renderPost(post, index) {
  const element = getElement("post-template").content.firstElementChild.cloneNode(true);
  const getPart = (selector) => element.querySelector(selector);
  element.classList.add(post.action);
  element.dataset.index = index;
  element.ariaLabel = `Post ${formatNumber(index + 1)} of ${formatNumber(state.matches.length)}, ${post.action}`;
  element.setAttribute("aria-describedby", (getPart(".text").id = `text-${index}`));
  getPart(".action").textContent = post.action;
  getPart(".score").textContent = post.score.toFixed(2);
  getPart(".location").textContent = `${summary.unit} ${post.row}`;
  Object.assign(getPart(".author"), { textContent: escapeControls(post.author), hidden: !post.author });
  getPart(".author").onclick = () => showAuthorPosts(post.author);
  renderText(getPart(".text"), post);
  getPart(".reasons").append(...post.reasons.map((reason) => createElement("li", reason)));
  const otherOutputs = post.outputs.filter(([name]) => !getReasonKeys(post).includes(name));
  getPart(".outputs").append(...otherOutputs.map(([name, score]) => createElement("li", `${name} ${score.toFixed(2)}`)));
  getPart(".context").hidden = true;
  post.fields.forEach((value, columnIndex) => {
    const column = summary.columns[columnIndex];
    if (!value || summary.authorColumns.includes(column)) return;
    if (summary.contextColumns.includes(column)) {
      getPart(".context").hidden = false;
      getPart(".context bdi").textContent = escapeControls(value);
    } else {
      getPart(".fields").appendChild(createElement("div")).append(createElement("dt", column), createElement("dd", value));
    }
  });
  return element;
}

function renderText(element, post) {
  const characters = Array.from(post.text); // the offsets count code points
  const getSlice = (start, end) => characters.slice(start, end).join("");
  let position = 0;
  for (const [start, end, weight] of post.spans) {
    const mark = createElement("mark", getSlice(start, end));
    mark.style.setProperty("--weight", weight);
    element.append(escapeControls(getSlice(position, start)), mark);
    position = end;
  }
  if (position < characters.length) element.append(escapeControls(getSlice(position)));
}

function renderAuthor(author) {
  const row = createElement("tr");
  const heading = Object.assign(createElement("th", author.name ? "" : "(no author)"), { scope: "row" });
  if (author.name) {
    const button = Object.assign(createElement("button", author.name), { className: "link", dir: "auto" });
    heading.appendChild(button).onclick = () => showAuthorPosts(author.name);
  }
  const cells = [
    formatNumber(author.blockCount),
    formatNumber(author.reviewCount),
    formatNumber(authorPostCounts.get(author.name)),
    author.posts.reduce((maximum, post) => Math.max(maximum, post.score), 0).toFixed(2),
    formatNumber(author.posts.filter((post) => labels.get(post.id) === "remove").length),
  ];
  row.append(heading, ...cells.map((cell) => createElement("td", cell)));
  return row;
}

function renderDecisions() {
  for (const element of state.view === "posts" ? getElement("posts").children : []) {
    const index = Number(element.dataset.index);
    const label = labels.get(state.matches[index].id);
    element.dataset.decision = label ?? "";
    element.ariaCurrent = index === state.index;
    element.tabIndex = index === state.index ? 0 : -1;
    for (const button of element.querySelectorAll("[data-label]")) button.ariaPressed = button.dataset.label === label;
  }
  const decidedCount = queuedPosts.reduce((count, post) => count + labels.has(post.id), 0);
  const allowedCount = labels.size - decidedCount;
  getElement("progress-text").textContent =
    `${formatNumber(decidedCount)} of ${formatNumber(queuedPosts.length)} decided` +
    (allowedCount ? `, and ${formatCount(allowedCount, "allowed post")}` : "");
  getElement("progress").value = decidedCount / (queuedPosts.length || 1);
  getElement("export").disabled = !labels.size;
  getElement("undo").disabled = !undoStack.length;
}

function renderSummary() {
  for (const button of document.querySelectorAll("[data-action]")) {
    button.firstElementChild.textContent = formatNumber(summary.counts[button.dataset.action] ?? 0);
  }
  const allowedCount = posts.length - queuedPosts.length;
  getElement("notes").textContent = [
    "Decisions are stored in this browser only.",
    allowedCount < summary.counts.allow && `Of the allowed posts, the ${formatNumber(allowedCount)} that score highest are included.`,
    summary.counts.invalid && `${formatCount(summary.counts.invalid, "row")} could not be scored.`,
  ].filter(Boolean).join(" ");
  const outputs = new Set(posts.flatMap((post) => [...getOutputs(post)]));
  form.elements.output.append(...[...outputs].sort().map((name) => new Option(escapeControls(name), name)));
  getElement("views").hidden = getElement("author-filter").hidden = !summary.authorColumns.length;
  const authors = summarizeAuthors(queuedPosts).slice(0, MAX_AUTHOR_SUGGESTIONS);
  getElement("author-names").append(...authors.map(({ name }) => new Option("", name)));
}

// Commands

function selectPost(index, { moveFocus = true } = {}) {
  if (state.view !== "posts" || !state.matches[index]) return;
  const previousPage = state.page;
  Object.assign(state, { index, page: Math.floor(index / PAGE_SIZE) });
  state.page === previousPage ? renderDecisions() : renderPage();
  if (moveFocus) {
    const element = getElement("posts").children[index % PAGE_SIZE];
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }
  savePosition();
}

function showPage(page) {
  const validPage = Math.max(Math.min(Math.trunc(page), getPageCount() - 1), 0);
  if (state.view === "posts") return selectPost(validPage * PAGE_SIZE);
  state.page = validPage;
  renderPage();
  getElement("authors").querySelector("button")?.focus();
}

function showAuthorPosts(author) {
  state.view = "posts";
  setFilters({ author });
  selectPost(0);
}

function findUndecidedIndex(start) {
  return state.matches.findIndex((post, index) => index >= start && !labels.has(post.id));
}

function selectNextUndecided() {
  const index = findUndecidedIndex(state.index + 1);
  selectPost(index >= 0 ? index : findUndecidedIndex(0));
}

function decidePost(label) {
  const post = state.matches[state.index];
  if (state.view !== "posts" || !post) return;
  undoStack.push([post, labels.get(post.id)]);
  saveLabel(post, label);
  getElement("announcement").textContent = `Post ${formatNumber(state.index + 1)}: ${label ?? "undecided"}`;
  renderDecisions();
}

function decideAndAdvance(label) {
  decidePost(label);
  selectPost(state.index + 1);
}

function undoDecision() {
  if (!undoStack.length) return;
  const [post, label] = undoStack.pop();
  saveLabel(post, label);
  getElement("announcement").textContent = "The last decision was undone";
  renderPage();
  selectPost(state.matches.indexOf(post));
}

function exportDecisions() {
  if (!labels.size) return;
  const formatRow = (cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",") + "\r\n";
  const rows = posts
    .filter((post) => labels.has(post.id))
    .map((post) => {
      const cells = [...summary.columns.map((_, index) => post.fields[index] ?? ""), post.text, labels.get(post.id)];
      return formatRow(cells.map((cell) => (post.formulas.includes(cell) ? `'${cell}` : cell)));
    });
  const parts = ["\ufeff", formatRow([...summary.exportColumns, "text", "label"]), ...rows];
  const href = URL.createObjectURL(new Blob(parts, { type: "text/csv" }));
  Object.assign(createElement("a"), { href, download: "decisions.csv" }).click();
  URL.revokeObjectURL(href);
  state.hasUnsavedDecisions = false;
  getElement("announcement").textContent = `Exported ${formatCount(rows.length, "decision")}`;
}

// Events

const NAVIGATION_KEYS = {
  j: () => selectPost(state.index + 1),
  k: () => selectPost(state.index - 1),
  n: selectNextUndecided,
  "/": () => form.elements.search.select(),
};
const COMMAND_KEYS = {
  a: () => decideAndAdvance("keep"),
  r: () => decideAndAdvance("remove"),
  u: undoDecision,
  e: exportDecisions,
};

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  let handler;
  if (event.target.matches("input, select")) {
    if (event.key === "Escape" || (event.key === "Enter" && event.target.type === "search")) {
      handler = () => (event.target.blur(), selectPost(state.index));
    }
  } else {
    const arrowKey = event.target.matches(".post") && { ArrowDown: "j", ArrowUp: "k" }[event.key];
    // On a keyboard layout without Latin letters, the position of the key is used.
    const key = arrowKey || (/^[^\0-\x7f]$/.test(event.key) ? event.code.replace("Key", "") : event.key).toLowerCase();
    handler = NAVIGATION_KEYS[key] ?? (event.repeat ? undefined : COMMAND_KEYS[key]); // a held key decides one post
  }
  if (handler) {
    event.preventDefault();
    handler();
  }
});

for (const type of ["focusin", "click"]) {
  getElement("posts").addEventListener(type, (event) => {
    const element = event.target.closest(".post");
    if (!element?.isConnected) return;
    const index = Number(element.dataset.index);
    if (index !== state.index) selectPost(index, { moveFocus: false });
    const button = type === "click" && event.target.closest("[data-label]");
    if (button) decidePost(button.ariaPressed === "true" ? undefined : button.dataset.label);
  });
}
for (const button of document.querySelectorAll("[data-action]")) {
  button.onclick = () => setFilters({ action: button.ariaPressed === "true" ? "queued" : button.dataset.action });
}
for (const button of document.querySelectorAll("[data-view]")) button.onclick = () => showView(button.dataset.view);
form.oninput = applyFilters;
form.onsubmit = (event) => event.preventDefault();
form.onreset = () => setTimeout(() => (applyFilters(), selectPost(0))); // the event precedes the reset
getElement("undo").onclick = undoDecision;
getElement("export").onclick = exportDecisions;
getElement("previous-page").onclick = () => showPage(state.page - 1);
getElement("next-page").onclick = () => showPage(state.page + 1);
getElement("page-number").onchange = (event) => showPage(event.target.value - 1);
window.addEventListener("storage", (event) => {
  if (state.hasUnsavedDecisions || !event.key?.startsWith(storagePrefix)) return;
  loadLabels();
  renderDecisions();
});
window.addEventListener("beforeunload", (event) => {
  if (state.hasUnsavedDecisions) event.preventDefault();
});

loadLabels();
renderSummary();
restorePosition();
