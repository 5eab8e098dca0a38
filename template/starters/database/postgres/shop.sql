-- A sample shop, for an empty PostgreSQL database. Its dates count back from the day it is loaded.

CREATE TYPE order_status AS ENUM ('pending', 'shipped', 'cancelled');

CREATE TABLE users (
  id integer PRIMARY KEY,
  name text NOT NULL,
  email text NOT NULL UNIQUE,
  country text NOT NULL,
  created_at date NOT NULL
);
COMMENT ON COLUMN users.country IS 'Two letters, such as ES.';
COMMENT ON COLUMN users.created_at IS 'The day they signed up.';

CREATE TABLE orders (
  id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  user_id integer NOT NULL REFERENCES users,
  total numeric(8, 2) NOT NULL,
  status order_status NOT NULL DEFAULT 'pending',
  created_at date NOT NULL
);
COMMENT ON COLUMN orders.total IS 'In euros.';

CREATE INDEX orders_by_user ON orders (user_id, created_at);

-- 60 people signed up last year, and 40 between 1 January and today.
INSERT INTO users
SELECT
  i + 1,
  given[i % 10 + 1] || ' ' || family[(i + i / 10) % 10 + 1],
  'user' || (i + 1) || '@example.com',
  country[(i + i / 10) % 10 + 1],
  date_trunc('year', now())::date + CASE
    WHEN i < 60 THEN i * 6 - 360
    ELSE (i - 60) * extract(doy FROM now())::integer / 40
  END
FROM generate_series(0, 99) i, (VALUES (
  '{Ana, Bruno, Chloé, David, Elena, Farid, Grace, Hugo, Inés, Jonas}'::text[],
  '{García, Silva, Martin, Murphy, Rossi, Muñoz, Müller, Jansen, López, Weber}'::text[],
  '{ES, PT, FR, IE, IT, ES, DE, NL, ES, DE}'::text[]
)) names (given, family, country);

-- Each of them placed three orders after signing up.
INSERT INTO orders (user_id, total, status, created_at)
SELECT
  id,
  (1500 + (id * 7919 + i * 104729) % 88000) / 100.0,
  CASE (id + i * 3) % 10 WHEN 0 THEN 'cancelled' WHEN 1 THEN 'pending' ELSE 'shipped' END::order_status,
  created_at + (current_date - created_at) * i / 4 AS day
FROM users, generate_series(1, 3) i
ORDER BY day, id, i;
