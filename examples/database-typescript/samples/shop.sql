-- A sample shop. It is built in memory for each query, and its dates count back from today,
-- so that questions about "this year" have an answer in any year.

CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  email TEXT NOT NULL UNIQUE,
  country TEXT NOT NULL, -- Two letters, such as ES.
  created_at TEXT NOT NULL -- The day they signed up, as YYYY-MM-DD.
);

CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  user_id INTEGER NOT NULL REFERENCES users (id),
  total REAL NOT NULL, -- In euros.
  status TEXT NOT NULL DEFAULT 'pending', -- pending, shipped or cancelled.
  created_at TEXT NOT NULL -- The day it was placed, as YYYY-MM-DD.
);

CREATE INDEX orders_by_user ON orders (user_id, created_at);

-- 60 people signed up last year, and 40 between 1 January and today.
WITH RECURSIVE
  n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 99),
  given (i, name) AS (
    VALUES (0, 'Ana'), (1, 'Bruno'), (2, 'Chloé'), (3, 'David'), (4, 'Elena'),
           (5, 'Farid'), (6, 'Grace'), (7, 'Hugo'), (8, 'Inés'), (9, 'Jonas')
  ),
  family (i, name, country) AS (
    VALUES (0, 'García', 'ES'), (1, 'Silva', 'PT'), (2, 'Martin', 'FR'), (3, 'Murphy', 'IE'),
           (4, 'Rossi', 'IT'), (5, 'Muñoz', 'ES'), (6, 'Müller', 'DE'), (7, 'Jansen', 'NL'),
           (8, 'López', 'ES'), (9, 'Weber', 'DE')
  )
INSERT INTO users
SELECT
  n.i + 1,
  given.name || ' ' || family.name,
  'user' || (n.i + 1) || '@example.com',
  family.country,
  date('now', 'start of year', CASE
    WHEN n.i < 60 THEN (n.i * 6 - 360) || ' days'
    ELSE ((n.i - 60) * strftime('%j', 'now') / 40) || ' days'
  END)
FROM n
JOIN given ON given.i = n.i % 10
JOIN family ON family.i = (n.i + n.i / 10) % 10;

-- Each of them placed three orders after signing up.
WITH nth (i) AS (VALUES (1), (2), (3))
INSERT INTO orders (user_id, total, status, created_at)
SELECT
  id,
  (1500 + (id * 7919 + i * 104729) % 88000) / 100.0,
  CASE (id + i * 3) % 10 WHEN 0 THEN 'cancelled' WHEN 1 THEN 'pending' ELSE 'shipped' END,
  date(julianday(created_at) + (julianday(date('now')) - julianday(created_at)) * i / 4) AS day
FROM users, nth
ORDER BY day, id, i;
