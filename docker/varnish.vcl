vcl 4.1;

# Varnish in front of Storegraph. Every lifetime comes from Storegraph's own headers.

import std;

backend storegraph {
    .host = "server";
    .port = "4000";
    .connect_timeout = 2s;
}

sub vcl_recv {
    if (req.restarts == 0) {
        unset req.http.X-Stale;
    }
    if (req.method == "PURGE") {
        if (std.getenv("EDGE_PURGE_TOKEN") !~ "." ||
            req.http.X-Purge-Token != std.getenv("EDGE_PURGE_TOKEN")) {
            return (synth(403));
        }
        ban("obj.status != 0");
        return (synth(200));
    }
    if (req.http.Upgrade ~ "(?i)websocket") {
        return (pipe);
    }
    if (req.method != "GET" || req.http.Authorization || req.url !~ "^/graphql\?") {
        return (pass);
    }
    # Storegraph reads no cookies, and one would otherwise keep the request out of the cache.
    unset req.http.Cookie;

    if (req.http.X-Stale == "refused") {
        set req.grace = 0s;
    } else if (req.http.X-Stale == "accepted") {
        set req.grace = 1y;
    }
    return (hash);
}

sub vcl_pipe {
    set bereq.http.Upgrade = req.http.Upgrade;
    set bereq.http.Connection = req.http.Connection;
}

# Varnish has one grace period where HTTP has two. Grace is stale-if-error, and a copy older than
# stale-while-revalidate allows is refused at first, then accepted if the fetch fails.
sub vcl_hit {
    if (!req.http.X-Stale && obj.ttl + std.duration(obj.http.X-Revalidate-Within, 0s) <= 0s) {
        set req.http.X-Stale = "refused";
        return (restart);
    }
}

sub vcl_backend_response {
    if (bereq.uncacheable) {
        return (deliver);
    }
    if (beresp.status >= 500 && (bereq.is_bgfetch || bereq.http.X-Stale == "refused")) {
        return (abandon);
    }
    set beresp.grace = 0s;
    if (beresp.http.Cache-Control ~ "stale-if-error=") {
        set beresp.grace = std.duration(
            regsub(beresp.http.Cache-Control, ".*stale-if-error=(\d+).*", "\1s"), 0s);
        set beresp.http.X-Revalidate-Within =
            regsub(beresp.http.Cache-Control, ".*stale-while-revalidate=(\d+).*", "\1s");
    }
}

sub vcl_backend_error {
    if (bereq.is_bgfetch || bereq.http.X-Stale == "refused") {
        return (abandon);
    }
}

sub vcl_synth {
    if (resp.status == 503 && req.http.X-Stale == "refused") {
        set req.http.X-Stale = "accepted";
        return (restart);
    }
}

sub vcl_deliver {
    unset resp.http.X-Revalidate-Within;
    if (resp.http.Cache-Status) {
        if (obj.hits > 0) {
            set resp.http.Cache-Status += ", Varnish; hit; ttl=" + std.integer(duration = obj.ttl);
        } else {
            set resp.http.Cache-Status += ", Varnish; fwd=miss";
        }
    }
}
